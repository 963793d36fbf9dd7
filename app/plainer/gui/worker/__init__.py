"""The second process, which holds the models so that typing never waits for them."""
