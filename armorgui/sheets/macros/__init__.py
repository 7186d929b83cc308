"""A hit's damage as a macro for an online dice roller."""
