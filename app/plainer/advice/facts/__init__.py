"""Finds what an edit does to the facts."""
