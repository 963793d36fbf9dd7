"""Marks, substitutes, cautions, drafts and progress."""
