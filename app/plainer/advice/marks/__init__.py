"""Which words to highlight for a reader, what to do with them, and why."""
