"""Word files: read as plain paragraphs, and written by editing their own content."""
