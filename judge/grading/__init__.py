"""A problem and a learner's code in, a `Result` out."""
