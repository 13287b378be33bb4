"""Runs inside Pyodide, not in `course release`. static/kernel.js calls it."""
