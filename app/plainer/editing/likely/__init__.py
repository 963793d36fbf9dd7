"""Splits that trust the parse. They are mostly right, so they are offered, but never drafted."""
