"""What a browser gets in place of the modules that need Numba, NumPy, Babel or threads."""
