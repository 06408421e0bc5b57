"""A saved email, or a web page saved as one file, which has the same MIME form."""

from email import message_from_bytes, policy
from email.message import EmailMessage

from engine.reading import html, limits
from engine.reading.decoding import decode
from engine.reading.plain import plain_prose
from engine.reading.prose import Prose, from_paragraphs
from engine.reading.sources import ReadOptions, Source, no_text


def prose(source: Source, options: ReadOptions) -> Prose:
    """The subject and the body, without attachments."""
    message = message_from_bytes(source.content(limits.MARKUP_BYTES), policy=policy.default)
    body = message.get_body(("plain", "html"))
    if not isinstance(body, EmailMessage):
        raise no_text(source.name)
    content, charset = body.get_payload(decode=True), body.get_content_charset()
    assert isinstance(content, bytes)
    text = decode(content, source.name, options.encoding or charset)
    subject = str(message.get("subject", ""))
    if body.get_content_subtype() == "html":
        blocks = html.blocks(text, source.name)
        return from_paragraphs([subject] * (subject not in blocks) + blocks)
    return plain_prose(f"{subject}\n\n{text}")
