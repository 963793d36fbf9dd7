"""The window. `docs/window.md` has the map."""
