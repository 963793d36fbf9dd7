"""The commands that work in a terminal. Each has `run`, which returns the exit status."""
