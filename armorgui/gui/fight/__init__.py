"""The Fight view: who is here, the next attack, and the log."""
