"""Where code is handed in: stored first, then graded, here or by a worker."""
