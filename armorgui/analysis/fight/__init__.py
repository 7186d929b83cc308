"""One attack at the table, from its rolls to its line in the log, and which weapon to use."""
