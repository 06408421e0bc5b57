"""Recipes for the shipped English encoder and linear model."""
