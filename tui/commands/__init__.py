"""One module for each command."""

COMMANDS = ("extract", "bootstrap", "evaluate", "train", "cache", "completion")
"""Besides `open`, which is the app."""
