"""The Textual app. `lanes`, `loader` and `session` do its waiting, and import no Textual."""
