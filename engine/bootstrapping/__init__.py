"""Riloff and Wiebe (2003): learning extraction patterns for subjective expressions."""
