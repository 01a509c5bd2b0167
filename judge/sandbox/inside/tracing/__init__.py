"""Records what each line of a solution does on one input."""
