"""What `import mljudge` offers: a Python API, and magics that show its results in a notebook."""
