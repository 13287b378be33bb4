"""Stored runs, adjustments and the late policy give the final grades."""
