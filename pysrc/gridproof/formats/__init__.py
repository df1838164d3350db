"""What an input looks like, declared once.

A `Format` is a tree. Its branches are parts (`parts/`): lines, lists and grids. Its leaves are
fields (`fields/`): numbers, words and cells. Each kind reads, writes, samples, shrinks and draws
itself, so no other code asks what kind it is.
"""
