"""A board that changes step by step."""
