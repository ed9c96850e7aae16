"""One module for each paper whose experiment we repeat."""
