"""The user's decisions, kept between runs."""
