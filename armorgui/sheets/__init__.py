"""What a hand-out says, and its forms: JSON, Markdown, chat, spreadsheets and dice formulas."""
