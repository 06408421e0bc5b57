"""Findings as text, records, tables and reports, for the commands and the app alike."""
