"""How much time and memory right code takes on large inputs, beside the reference."""
