"""Scratch copies of a learner's code, which record their values and can be changed as they run."""
