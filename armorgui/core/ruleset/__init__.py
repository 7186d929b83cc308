"""What a rule system must answer, and the values that it answers with."""
