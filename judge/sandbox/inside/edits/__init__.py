"""Small edits that might mend a learner's code. They are made here, as only a child parses it."""
