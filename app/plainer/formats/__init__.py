"""A reader and a writer for each format; safe saving and recovery."""
