"""A Jupyter notebook as a solution: its cells, the code needed of them, and places in them."""
