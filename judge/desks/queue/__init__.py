"""Judging on other processes and machines, through pgqueuer on the PostgreSQL store."""
