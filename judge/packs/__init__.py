"""Problem folders in, a catalog of `Problem`s out."""
