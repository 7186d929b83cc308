"""The questions that actions ask, where a message box will not do."""
