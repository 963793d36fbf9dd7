"""Word files: read as structured articles, and written by editing their own content."""
