"""Sentences, words, quotations, inflection and edits."""
