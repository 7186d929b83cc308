"""Colors, fonts and the style sheet."""
