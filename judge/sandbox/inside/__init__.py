"""The code that shares a process with the learner's. The host trusts nothing that it says."""
