"""The browser edition: JupyterLite with the course installed, for any static host."""
