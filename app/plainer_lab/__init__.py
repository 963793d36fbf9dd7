"""Remakes every resource, model and documented figure. The app never imports it."""
