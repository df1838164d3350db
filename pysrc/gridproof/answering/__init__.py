"""What counts as a right answer: samples, tolerances, and ready checkers."""
