"""Counting paths, or finding the best one, by filling in a table."""
