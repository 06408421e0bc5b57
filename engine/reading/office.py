"""The zip archive that a DOCX or XLSX file is."""

from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from engine.errors import UserError
from engine.reading import limits
from engine.reading.sources import Source, no_text


@contextmanager
def office_file(source: Source, kind: str) -> Iterator[ZipFile]:
    """Checks what it unpacks to, and turns a library's failure to parse it into a message."""
    if not source.stream.peek():
        raise no_text(source.name)
    try:
        with ZipFile(source.stream) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            limits.check_size(source.name, unpacked, limits.UNPACKED_BYTES, "unpacks to")
            yield archive
    except UserError:
        raise
    except Exception as error:  # Zip, XML and Office parsers share no narrower base.
        raise UserError(
            f"{source.name}: is damaged, protected by a password or not {kind}; "
            f"open it and save it again as {kind}"
        ) from error
