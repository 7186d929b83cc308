"""How a whole fight would go, from a seeded simulation over the exact odds."""
