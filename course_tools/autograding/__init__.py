"""Runs each submission in a confined process and grades what it computed."""
