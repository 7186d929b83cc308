"""Checked values, and how their numbers and words are read and written."""
