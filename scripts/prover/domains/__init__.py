"""What a word holds when it is not a known number, and what the operations do to it."""
