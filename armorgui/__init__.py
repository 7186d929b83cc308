"""A desktop armor builder for tabletop role-players."""

__version__ = "2.0.0"
