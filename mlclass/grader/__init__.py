"""Find a learner's functions, run them in a child process, and say what is wrong."""
