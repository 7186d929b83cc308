"""One attack as What if and Fight both show it: its form, its rolls, and its result."""
