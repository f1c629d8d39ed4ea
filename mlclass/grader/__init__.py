"""Find a learner's work, mark each function, and say what is wrong."""
