"""What plainer.spec puts into the frozen app."""
