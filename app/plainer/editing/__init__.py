"""Replace, remove, explain, split and cut."""
