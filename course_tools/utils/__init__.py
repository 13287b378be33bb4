"""Errors, files, CSV, notebooks, names and limits. Nothing here knows the course."""
