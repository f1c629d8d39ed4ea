"""What every exercise needs: checks, numerics, data, and the types lessons are written in."""
