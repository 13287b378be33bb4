"""Exam papers: one for each student, each with its own parameters."""
