"""The preview of a table that is being imported."""
