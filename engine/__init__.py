"""Files → sentences → evidence → judgements → records. Nothing here draws a screen."""
