"""Files → sentences → evidence → judgements → records. Nothing here draws a screen."""

__version__ = "0.1.0"
