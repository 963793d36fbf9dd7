"""One module for each `plainer-lab build` part; each has `run(corpora)`."""
