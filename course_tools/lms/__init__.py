"""One adapter for each learning management system (LMS), and the roster and gradebook files."""
