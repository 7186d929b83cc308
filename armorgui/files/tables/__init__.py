"""Gear as spreadsheets: reading the tables that gamers keep, and writing our own."""
