"""The English tagger and parser, distilled from spaCy's `en_core_web_lg`."""
