"""The reservoir data, and its polynomial features."""
