"""The two papers' systems, which are the baseline for every figure."""
