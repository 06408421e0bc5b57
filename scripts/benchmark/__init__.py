"""subjtui beside its peers, in one run, on the same text. See docs/benchmarks.md."""
