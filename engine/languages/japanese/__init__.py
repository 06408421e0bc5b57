"""Japanese, parsed by GiNZA."""
