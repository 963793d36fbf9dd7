"""Remakes every resource, model and documented figure. The app never imports it."""

import os

from plainer import paths  # Importing plainer turns telemetry off before any step can import onnxruntime.

os.environ.setdefault("MPLCONFIGDIR", str(paths.home() / "lab" / "matplotlib"))
