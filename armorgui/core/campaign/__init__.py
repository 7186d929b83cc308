"""Characters, the campaign that holds them, and the library that it copies from."""
