"""One module for each `plainer-lab train` model; each has `run(corpora)`."""
