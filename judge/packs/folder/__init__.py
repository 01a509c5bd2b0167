"""Reads a problem folder, and says what is wrong with it."""
