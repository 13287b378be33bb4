"""The `course` command: the student's JupyterLab, the build, handouts and grading."""
