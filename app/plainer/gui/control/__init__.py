"""One controller for each thing that an editor does. Each joins some widgets to the article."""
