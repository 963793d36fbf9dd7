"""Candidates for a word, their fit, and their SimpLex ranking."""
