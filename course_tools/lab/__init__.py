"""The student's work folder, and JupyterLab opened on it."""
