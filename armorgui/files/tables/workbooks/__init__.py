"""Excel and LibreOffice workbooks, read as they look."""
