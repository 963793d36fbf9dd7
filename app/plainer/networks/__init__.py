"""Trained models that run in onnxruntime."""
