"""Colors, fonts, the style sheet, and helpers for text and painting."""
