"""Names and terms that the original introduced, and that a reader now meets cold."""
