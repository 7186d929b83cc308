"""What can go wrong as the program starts or runs, and how the user is told."""
