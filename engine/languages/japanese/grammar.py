"""Japanese syntax: the parse, its clauses, and the templates that read it."""

from engine.languages.japanese.clauses import clauses
from engine.languages.japanese.parser import parse
from engine.languages.japanese.templates import TEMPLATES

__all__ = ["TEMPLATES", "clauses", "parse"]
