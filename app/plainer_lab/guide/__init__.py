"""Takes the guide's pictures by working the real window."""
