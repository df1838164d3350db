"""The cheapest route over any states."""
