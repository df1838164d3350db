"""Methods that work on a whole board at once, with NumPy."""
