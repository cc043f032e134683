"""Mutation testing of the derivations: which check notices each wrong sign, constant or switch."""

import os

# With no bound on SymPy's cache, a fork still has all that its parent worked out.
os.environ.setdefault("SYMPY_CACHE_SIZE", "none")
