"""Proves problems right. Needs the dev extra."""
