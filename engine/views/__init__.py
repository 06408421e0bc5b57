"""Ways to look into findings: a sentence, a pattern, the pattern table, a collection."""
