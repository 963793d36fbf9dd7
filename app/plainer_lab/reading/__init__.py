"""Trains the heads that read the tagger's states: the parse, senses and figurative phrases."""
