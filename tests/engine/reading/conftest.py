from typing import NamedTuple

import pytest

from engine.errors import UserError
from engine.reading import ReadOptions, read


class Reading(NamedTuple):
    passages: list
    errors: list

    @classmethod
    def of(cls, *paths, **options):
        items = list(read([str(path) for path in paths], ReadOptions(**options)))
        errors = [str(item) for item in items if isinstance(item, UserError)]
        assert not any("\n" in error for error in errors)
        return cls([item for item in items if not isinstance(item, UserError)], errors)

    @property
    def documents(self):
        return [passage.document for passage in self.passages if passage.ends_document]

    @property
    def sentences(self):
        return [sentence for passage in self.passages for sentence in passage.sentences]

    @property
    def texts(self):
        return [sentence.text for sentence in self.sentences]

    @property
    def error(self):
        (message,) = self.errors
        return message


@pytest.fixture(scope="session")
def reading():
    return Reading.of


@pytest.fixture(scope="session")
def read_file(tmp_path_factory):
    """Save some content under a name, and read it."""
    folder = tmp_path_factory.mktemp("files")

    def read_file(content, name="file.txt", **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Reading.of(path, **options)

    return read_file
