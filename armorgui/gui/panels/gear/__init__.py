"""Lists of pieces and weapons, as the wardrobe, the question and the homebrew show them."""
