"""Dice, what a hit does, and its exact odds."""
