"""Text, structure, decisions, history and the edit mapper. No models and no Qt."""
