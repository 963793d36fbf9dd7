"""Plainer."""
