"""Web pages, and the HTML that Word and browsers put on the clipboard."""
