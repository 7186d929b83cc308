"""Handling and reporting what can go wrong as the program starts or runs."""
