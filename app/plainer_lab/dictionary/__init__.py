"""Reads, checks and compiles the plain dictionary's source."""
