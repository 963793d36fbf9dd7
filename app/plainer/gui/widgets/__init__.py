"""What is on screen. A widget shows values and emits signals; it decides nothing."""
