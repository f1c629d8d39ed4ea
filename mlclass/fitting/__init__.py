"""The course's method on a learner's own table, built from the exercises' functions."""
