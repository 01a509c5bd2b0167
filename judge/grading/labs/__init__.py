"""Labs: code fits a model, and the host scores its predictions. See docs/lab-format.md."""
