"""The recipe for the shipped regressions, and their measurements."""
