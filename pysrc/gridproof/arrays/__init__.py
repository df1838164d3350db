"""Methods that work on a whole board at once, with NumPy.

In the page, picking scattered elements costs about ten times as much as arithmetic on whole arrays,
and `take` costs twice as much as an index. So these methods pick as seldom as they can.
"""
