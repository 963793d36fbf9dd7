"""The last look at an article, against its original. One rule to a file."""
