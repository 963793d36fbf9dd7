"""What training and evaluating the default suggester share."""
