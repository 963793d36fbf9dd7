"""PDF, which holds lines of print and no paragraphs."""
