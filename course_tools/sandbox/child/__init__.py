"""The code that runs inside a worker. It has no questions and gives no verdicts."""
