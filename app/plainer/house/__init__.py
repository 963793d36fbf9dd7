"""A publisher's own word lists: their values, their CSV files and their store."""
