"""The leaves of a format. A field works on a whole column of values at once."""
