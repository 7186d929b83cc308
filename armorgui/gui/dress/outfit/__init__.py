"""The outfit: the figure, the layers, the stats and the problems."""
