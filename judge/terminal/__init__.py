"""Results and problems laid out for a terminal or a notebook."""
