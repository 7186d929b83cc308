"""The dressing room: the wardrobe, the outfit and the tabs of advice."""
