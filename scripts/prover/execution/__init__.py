"""Executes LLVM IR and inline assembly, on the values of any domain."""
