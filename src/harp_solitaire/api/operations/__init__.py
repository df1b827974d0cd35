"""A function for each operation. Its parameters are the arguments that a client may send."""
