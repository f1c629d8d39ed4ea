"""Run a lesson, and set its values beside the expected ones."""
