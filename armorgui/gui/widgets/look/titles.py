"""A user's words in a title bar."""


def window_title(text: str) -> str:
    """Qt takes [*] for the place of its mark for unsaved changes, unless it is doubled."""
    return " ".join(text.split()).replace("[*]", "[*][*]")
