"""Games for two players: solving them, explaining them, and playing them."""
