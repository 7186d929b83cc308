"""The base of every panel, and the lists that several of them show."""
