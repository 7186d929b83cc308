"""The Tailor tab: the best outfits for the threats, within limits."""
