"""The class folder and its `course.toml`."""
