"""Tuning the sentence model."""
