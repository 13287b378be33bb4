"""Starts, confines, monitors and terminates the processes that run students' code."""
