"""How far the judgements agree with the labels that the input came with."""
