"""What a hand-out says, and its forms: JSON, Markdown, spreadsheets, HTML and dice formulas."""
