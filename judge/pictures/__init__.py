"""Pictures of what a solution does. See docs/pictures.md."""
