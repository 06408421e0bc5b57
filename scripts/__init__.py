"""Recipes for the shipped models, and benchmarks. Run them with `python -m scripts.NAME`."""
