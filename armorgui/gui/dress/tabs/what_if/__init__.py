"""What if: one question, its exact odds, and one hit layer by layer."""
