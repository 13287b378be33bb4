"""Looks up lessons, exercises, exams, keys and data."""
