"""The log of a fight. The edits that write to it are in core/campaign/fight.py."""
