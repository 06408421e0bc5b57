"""Mizuguchi et al. (2008): the Sliding Window Framework, for opinions and for topics."""
