"""Editors and forms, built from the titles, units and bounds of pydantic models."""
