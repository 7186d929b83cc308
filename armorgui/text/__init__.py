"""Wording that the window, the commands and the sheets share."""
