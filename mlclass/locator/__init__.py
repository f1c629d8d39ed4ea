"""Find the line where a learner's function first goes wrong. search.py has the method."""
