"""What the editor can do to an article's look: emphasis, headings, lists and quotation marks."""
