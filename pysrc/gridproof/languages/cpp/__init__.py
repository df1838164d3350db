"""Building C and C++, in the command and in the page."""
