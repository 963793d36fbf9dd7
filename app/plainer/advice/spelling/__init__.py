"""Finds misspellings, and ranks their corrections."""
