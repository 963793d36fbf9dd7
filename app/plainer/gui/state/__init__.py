"""The open article, its history and its marks."""
