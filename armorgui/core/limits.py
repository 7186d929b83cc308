"""The stated limits. Past one of them, input is refused at once."""

FILE_BYTES = 5 * 1024 * 1024
CAMPAIGN_BYTES = 25 * 1024 * 1024
OWN_FILE_BYTES = 256 * 1024 * 1024
"""The limit for a file that armorgui wrote. Any other file that opens saves well under it."""
CHARACTERS = 200
LOG_LINES = 10_000
LAYERS = 50
CARRIED_WEAPONS = 50
OUTFITS = 12
"""Besides the one that is worn."""
OWNED_PIECES = 500
CUSTOM_ENTRIES = 5_000
TABLE_ROWS = 5_000
TABLE_COLUMNS = 200
TABLE_BYTES = 25 * 1024 * 1024
UNPACKED_BYTES = 50 * 1024 * 1024
DICE = 50
DICE_SIDES = 500
NUMBER = 1_000_000
"""The size of any other number: hit points, a price, a range, the fixed part of a roll."""
NAME_LENGTH = 200
NOTE_LENGTH = 2_000
