"""The tailor: the outfits that last longest within some constraints. Start at `advice.suggest`."""
