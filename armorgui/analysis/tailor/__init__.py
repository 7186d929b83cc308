"""The tailor: the outfits that last longest within a brief. Start at `advice.suggest`."""
