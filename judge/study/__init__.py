"""What to work on and when: study plans, practice that comes back, and mock interviews."""
