"""Finds the student of each file."""
