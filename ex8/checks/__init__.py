"""What is graded, and what is compared with Octave."""
