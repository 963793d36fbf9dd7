"""What `Engine` does: advice on an article's prose, given back in the article's own positions."""
