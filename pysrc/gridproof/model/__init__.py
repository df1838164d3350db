"""What a problem is, and what one case of it is."""
