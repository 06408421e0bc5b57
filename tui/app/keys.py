"""Every key. The footer, the help and the command palette are all built from these."""

from textual.binding import Binding


def _key(keys: str, action: str, help: str, footer: str = "") -> Binding:
    return Binding(keys, action, footer or help, show=bool(footer), tooltip=help)


MOVING = [
    _key("down,j", "move(1)", "Move down"),
    _key("up,k", "move(-1)", "Move up"),
    _key("pagedown,space", "page(1)", "Page down"),
    _key("pageup", "page(-1)", "Page up"),
    _key("home", "end(-1)", "Go to the top"),
    _key("end,G", "end(1)", "Go to the bottom"),
]
READING = [
    _key("n", "opinion(True)", "Next opinion", "next opinion"),
    _key("N", "opinion(False)", "Previous opinion"),
    _key("]", "document(1)", "Next document"),
    _key("[", "document(-1)", "Previous document"),
    _key("y", "copy", "Copy the sentence, or the pattern"),
    _key("R,f5", "reload", "Read the files again, after an edit"),
]
HIDING = [_key("h", "hide_facts", "Hide or show the facts", "hide facts")]
BOOTSTRAP = [
    _key("b", "step(1)", "Step to the next round", "step"),
    _key("B", "step(-1)", "Step back a round", "back"),
    _key("c", "converge", "Run until the bootstrap stops"),
]
SEARCHING = [
    _key("/", "search", "Search the text, or filter the patterns", "search"),
    _key(".", "match(True)", "Next match"),
    _key("comma", "match(False)", "Previous match"),
    _key("escape", "leave", "Clear the search and go back to the text"),
]
CORRECTING = [
    _key("a", "correct('author')", "Mark as the author's opinion", "r f mark"),
    _key("r", "correct('reported')", "Mark as reported opinion"),
    _key("f", "correct('fact')", "Mark as fact"),
    _key("l", "least_certain", "Go to the least certain sentence"),
    _key("u", "undo", "Undo a correction, pin or rejection"),
    _key("U,ctrl+r", "redo", "Redo it"),
]
TOPIC = [
    _key("t", "topic", "Type a topic", "topic"),
    _key(">", "relevant(True)", "Next sentence on the topic"),
    _key("<", "relevant(False)", "Previous sentence on the topic"),
    _key("v", "only_relevant", "Show only what is on the topic, or all"),
]
CONTROLS = [
    _key("w", "control('window', 1)", "Widen the window"),
    _key("W", "control('window', -1)", "Narrow the window"),
    _key("+,=", "control('threshold', 1)", "Raise the threshold"),
    _key("-", "control('threshold', -1)", "Lower the threshold"),
    _key(")", "control('min_freq', 1)", "Raise θ1, a pattern's least frequency"),
    _key("(", "control('min_freq', -1)", "Lower θ1"),
    _key("}", "control('min_prob', 1)", "Raise θ2, its least subjective share"),
    _key("{", "control('min_prob', -1)", "Lower θ2"),
    _key("o", "control('whose', 1)", "Anyone's opinions, or the author's"),
    _key("m", "control('model', 1)", "Next model"),
]
TABS = ("patterns", "rounds", "documents", "topic")
EXPORTING = [_key("e", "export", "Export", "export")]
PALETTE = _key("ctrl+p,:", "app.command_palette", "Command palette")
GENERAL = [
    *(_key(str(n), f"tab('{tab}')", f"{tab.title()} tab") for n, tab in enumerate(TABS, 1)),
    _key("tab", "app.focus_next", "Next pane or control"),
    _key("shift+tab", "app.focus_previous", "Previous pane or control"),
    _key("z", "zoom", "Give this pane the whole width, or not"),
    _key("d", "app.switch_theme", "Dark or light theme"),
    PALETTE,
    _key("?", "help", "Help", "help"),
    _key("q", "app.quit", "Quit", "quit"),
]

CHOOSING = [_key("enter", "choose", "Open what is behind the row")]
SORTING = [
    _key("s", "sort", "Sort by the next column", "sort"),
    _key("S", "reverse", "Reverse the order"),
]
PATTERNS = [
    _key("x", "decide('rejected')", "Reject the pattern", "reject"),
    _key("p", "decide('pinned')", "Pin the pattern", "pin"),
    _key("*", "unkept", "List every pattern, or only the kept"),
]
EXTRACTIONS = [_key("g", "group", "Group by what fills the slot", "group")]
DOCUMENTS = [_key("g", "group", "Group by document, folder or column", "group")]
TOPIC_WORDS = [_key("x", "drop", "Drop the word, or take it back", "drop")]
STEPPING = [
    _key("right,up,enter", "step(1)", "Raise it"),
    _key("left,down", "step(-1)", "Lower it"),
    _key("pageup", "step(10)", "Raise it by ten steps"),
    _key("pagedown", "step(-10)", "Lower it by ten steps"),
]

EVERYWHERE = READING + BOOTSTRAP + SEARCHING + EXPORTING + CORRECTING + HIDING + TOPIC
EVERYWHERE += CONTROLS + GENERAL
"""A narrow footer keeps the earlier ones."""
NEED_FINDINGS = ("opinion", "least_certain", "step(-1)", "choose", "decide")
NEED_RELEVANCE = ("relevant", "drop")
"""These actions wait for the result of a change typed just before them."""
SECTIONS = {
    "Read": READING + HIDING + SEARCHING,
    "Bootstrap": BOOTSTRAP,
    "Correct": CORRECTING,
    "Topic": TOPIC,
    "Controls": CONTROLS,
    "In any pane": MOVING,
    "In a table": CHOOSING + SORTING,
    "In Patterns": PATTERNS,
    "In Extractions": EXTRACTIONS,
    "In Documents": DOCUMENTS,
    "In Topic": TOPIC_WORDS,
    "On a control": STEPPING,
    "General": EXPORTING + GENERAL,
}
