"""Remakes every resource, model and documented figure. The app never imports it."""

import plainer  # noqa: F401  # Turns telemetry off before any step can import onnxruntime.
