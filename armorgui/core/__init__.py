"""What the rule systems are built from, and the campaign that uses one. It holds no rule."""
