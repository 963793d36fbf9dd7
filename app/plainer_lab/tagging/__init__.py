"""The parts of the tagger's training: examples, network and export."""
