"""Pieces and weapons, and where on the body they count."""
