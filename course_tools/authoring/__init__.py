"""Building notebooks, keys and message catalogs from `sources/`."""
