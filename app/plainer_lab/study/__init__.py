"""Clausen & Nastase's experiments, repeated on labels that the aligner derives."""
