"""Bug hunts: a problem's reference with known mistakes planted, for a learner to find."""
