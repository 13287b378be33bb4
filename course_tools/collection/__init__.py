"""From input paths to submissions."""
