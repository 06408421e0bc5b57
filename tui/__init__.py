"""The command line and the Textual app. Nothing here analyses language."""
