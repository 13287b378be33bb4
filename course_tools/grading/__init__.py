"""The entry points of grading: the pipeline of `course grade`, and Gradescope."""
