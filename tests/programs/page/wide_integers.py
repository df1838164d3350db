"""Holds on a judge, where NumPy's default integer has 64 bits. It must hold in the page too."""

import sys
from functools import reduce

import numpy as np
from numpy import zeros

BIG = 200_000
a, mask = np.array([BIG, 1]), np.array([True, False])
small = np.array([2**30, 2**30, 2**30], np.int32)
squares = [
    (a**2)[0],
    (a * a)[0],
    a @ a - 1,
    a.dot(a) - 1,
    np.dot([BIG], [BIG]),
    np.prod([BIG, BIG]),
    np.cumprod((BIG, BIG))[1],
    np.multiply.reduce([BIG, BIG]),
    np.multiply.outer([BIG], [BIG])[0, 0],
    np.outer([BIG], [BIG])[0, 0],
    np.convolve([BIG], [BIG])[0],
    np.power(BIG, 2),
    np.square(BIG),
    np.arange(BIG + 1)[-1] ** 2,
    np.full(1, BIG)[0] * BIG,
    np.array(["200000"], dtype=int)[0] * BIG,
    np.fromiter([BIG * BIG], int)[0],
    np.array([4e10]).astype(int)[0],
    np.array([4e10]).astype("int")[0],
    np.array([BIG * BIG], np.int_)[0],
    np.int_(BIG * BIG),
    (mask * (BIG * BIG))[0],
    (mask * BIG * BIG)[0],
    mask.sum() * BIG * BIG,
    np.count_nonzero(mask) * BIG * BIG,
    np.where(mask, BIG * BIG, 0)[0],
    np.nonzero(~mask)[0][0] * BIG * BIG,
    a.argsort()[0] * BIG * BIG,
    np.bincount(a)[1] * BIG * BIG,
    np.add.reduceat(a * a, np.array([0, 1]))[0],
    np.linalg.matrix_power([[BIG]], 2)[0, 0],
    np.random.randint(BIG * BIG, BIG * BIG + 1),
    next(map(np.prod, [[BIG, BIG]])),
    reduce(np.multiply, [BIG, BIG]),
    np.r_[BIG, 1].__imul__(BIG)[0],
]
assert [at for at, square in enumerate(squares) if square != BIG * BIG] == []

assert max([[2, 3], [2**16, 2**16]], key=np.prod) == [2**16, 2**16]
counts = [0]
counts[0] += mask[0]
counts[0] *= 2**30
counts[0] *= 8
assert counts == [2**33]

table = zeros((2, 2), int)
row = table[0]
row += BIG
row *= BIG
table[1, 1] += 10**18
assert table.tolist() == [[BIG * BIG] * 2, [0, 10**18]]
count = 0
count += mask[0]
count <<= 40
assert count == 2**40
assert small.sum() == np.sum(small) == small.cumsum()[2] == np.add.reduce(small) == 3 * 2**30
assert sys.maxsize == np.iinfo(int).max == 2**63 - 1
assert a.dtype == int
assert type(np.random.randint(5)) is int

# The types that a program chooses stay as they are, and overflow as they would on a judge.
assert (small * 4)[0] == (small.astype("int32") * 4)[0] == (np.array([16], np.uint8) * 16)[0] == 0
assert (small.dtype, (mask & mask).dtype, (mask + mask).dtype) == (np.int32, bool, bool)
assert np.logical_or.reduce(mask).dtype == np.maximum.accumulate(mask).dtype == bool
