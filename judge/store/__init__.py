"""Learners' work, kept in a database. Start at `judge.store.store.Store`."""
