"""The data that all layers share: a problem, a result, and the API's public shapes."""
