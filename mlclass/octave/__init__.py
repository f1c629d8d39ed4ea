"""The bridge to real Octave, and its recorded results."""
