"""Read a table as people really save or type it. `fit` and the exercises' --data share this."""
