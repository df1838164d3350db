"""Small things that every other folder uses: errors, words and time limits."""
