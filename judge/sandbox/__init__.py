"""Source and inputs in, plain values out. Nothing here knows about problems."""
