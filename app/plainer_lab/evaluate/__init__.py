"""One module for each `plainer-lab evaluate` task; each has `run(corpora)`."""
