"""What the user can do, as functions that menus, keys and buttons all call."""
