"""Norms, WordNet, word vectors and n-gram counts."""
