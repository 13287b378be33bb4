"""What `course grade` writes: CSV files, HTML pages and uploads for an LMS."""
