"""The wardrobe: every piece that can be put on, and what each would change."""
