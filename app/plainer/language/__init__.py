"""The reading of a text: sentences, tokens, the parse, phrases, senses and word forms."""
