"""The article, its decisions, its files and its readability."""
