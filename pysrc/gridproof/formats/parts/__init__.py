"""The branches of a format: what stands on one line or on several."""
