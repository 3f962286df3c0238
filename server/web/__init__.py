"""The web pages, and what keeps the play page up to date."""
