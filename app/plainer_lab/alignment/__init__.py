"""Derives what a simplifier did with each word, from an original and its rewrite."""
