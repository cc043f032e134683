# Generated from derivations/ by `python -m derivations`. Do not edit.
"""The triton kernels."""
