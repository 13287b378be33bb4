"""The `course` command: its options, and the one handler of errors."""
