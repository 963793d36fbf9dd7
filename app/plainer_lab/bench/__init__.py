"""One module for each `plainer-lab bench` part; each has `run(corpora)`."""
