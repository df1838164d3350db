"""Telling a real module that is not installed from a mistyped name. The command uses it too."""

import sys

# Installed on some judge, or common in contest code.
_LIBRARIES = """
    PIL __pypy__ _continuation acl_cpp atcoder bitarray cffi cppyy cython Cython gmpy2 greenlet
    icecream jax lightgbm matplotlib mip more_itertools mpmath networkx numba numpy ortools pandas
    pkg_resources polars psutil pulp pypyjit pyrival scipy setuptools shapely six sklearn
    sortedcontainers sympy torch tqdm typing_extensions z3
"""
# Judges run older versions of Python, which still have these.
_RETIRED = """
    aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp
    lib2to3 mailcap nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib
    test uu xdrlib
"""
RETIRED = frozenset(_RETIRED.split())
LIBRARIES = frozenset(_LIBRARIES.split())


def is_real(name: str) -> bool:
    """Whether some judge may have a top-level module of this name."""
    return name in sys.stdlib_module_names or name in RETIRED or name in LIBRARIES
