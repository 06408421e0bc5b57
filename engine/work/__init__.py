"""Doing the slow work once: chunks, the cache and the workers."""
