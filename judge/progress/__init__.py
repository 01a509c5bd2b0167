"""A learner's own work: their progress, its archive, and which references are open."""
