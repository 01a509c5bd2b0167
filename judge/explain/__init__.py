"""The search that follows a wrong verdict: which mistakes, which line, and where values part."""
