"""Item delegates. Each paints what `index.data(role)` gives it, and nothing else."""
