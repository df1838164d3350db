"""Gridproof's own limits. Input past the judge's is solved with a warning; past these, refused."""

MAX_BYTES = 256 * 2**20
MAX_CASES = 250_000
MAX_CELLS = 25_000_000  # in one grid
MAX_SIDE = 5_000_000  # of a board of points or of a list, unless the judge allows more
MAX_GUESSED_SIDE = 2**60  # of such a board, if the judge's limit is not known
MAX_POINTS_IN_ALL = 20_000_000
MAX_DIGITS = 40
