"""Deep-ML's problem folders, whose tests are snippets of Python that print."""
