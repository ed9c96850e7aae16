"""The code generator behind scripts/generate."""
