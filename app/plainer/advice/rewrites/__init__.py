"""Rewrites of whole sentences: the candidates, and the choice among them."""
