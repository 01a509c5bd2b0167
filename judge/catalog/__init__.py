"""Packs of problem folders in, a catalog of `Problem`s out."""
