"""A text as people paste it, turned into tokens with their places. It knows no format."""
