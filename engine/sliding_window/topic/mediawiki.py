"""Searching a wiki through MediaWiki's Action API. The topic is all that is ever sent."""

import json
import re
import time
from concurrent.futures import Future
from functools import lru_cache
from html import unescape
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from engine import __version__
from engine.errors import UserError
from engine.languages import Language

SECONDS = 10.0
"""For one search in all, with its waits and retries."""
RESULTS = 50
"""Every version of MediaWiki grants so many to a client that has not logged in."""
MOST_BYTES = 2_000_000
ATTEMPTS = 3
_BUSY_STATUSES = (429, 503)
_BUSY_CODES = ("ratelimited", "maxlag")
_NOT_AN_API = "the reply is not a MediaWiki search's; check that the URL ends in api.php"
_HEADERS = {
    "User-Agent": f"subjtui/{__version__} (topic extension; one search for each topic)",
    "Accept": "application/json",
}


class _Failure(Exception):
    """Its message is the cause."""


class _Busy(_Failure):
    def __init__(self, cause: str, retry_after: str | None) -> None:
        self.seconds = _seconds_to_wait(retry_after)
        super().__init__(f"the wiki is busy ({cause}), and asks for a wait of {self.seconds:.0f} s")


def api_url(source: str, language: Language) -> str:
    return f"https://{language.code}.wikipedia.org/w/api.php" if source == "wikipedia" else source


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        usable = bool(parts.hostname) and parts.port != 0 and parts.username is None
    except ValueError:
        return False
    return usable and parts.scheme in ("http", "https") and url.isprintable() and " " not in url


def request_url(api: str, words: str) -> str:
    parts = urlsplit(api)
    parameters = dict(parse_qsl(parts.query)) | {
        "action": "query",
        "list": "search",
        "srsearch": words,
        "srwhat": "text",  # A wiki with the built-in engine would otherwise search titles only.
        "srprop": "snippet",
        "srlimit": RESULTS,
        "format": "json",
        "errorformat": "bc",
    }
    path = quote(parts.path, safe="/%:@+,=")
    return parts._replace(path=path, query=urlencode(parameters), fragment="").geturl()


def search(api: str, topic: str) -> tuple[str, ...]:
    """Each result's title and snippet, as plain text."""
    # Only words go: quotes, `-`, `*`, `intitle:` and a capital OR would be read as operators.
    words = re.findall(r"\w+(?:['’-]\w+)*", topic)
    plain = " ".join(word.lower() if word in ("AND", "OR", "NOT") else word for word in words)
    return _search(api, plain) if plain else ()


@lru_cache(maxsize=256)
def _search(api: str, words: str) -> tuple[str, ...]:
    # A socket's time limit covers neither looking up a name nor a reply that trickles in.
    outcome, deadline = Future[tuple[str, ...]](), time.monotonic() + SECONDS

    def work() -> None:
        try:
            outcome.set_result(_ask_patiently(request_url(api, words), deadline))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(SECONDS)
    except (_Failure, TimeoutError) as error:
        cause = f"no answer within {SECONDS:g} s" if isinstance(error, TimeoutError) else str(error)
        shown = "".join(c if c.isprintable() else " " for c in cause[:300])
        raise UserError(
            f"{api}: search failed: {shown.rstrip('.')}; try again, or use --expand corpus"
        ) from error


def _ask_patiently(url: str, deadline: float) -> tuple[str, ...]:
    for _ in range(ATTEMPTS - 1):
        try:
            return _ask(url)
        except _Busy as busy:
            if time.monotonic() + busy.seconds >= deadline:
                raise
            time.sleep(busy.seconds)
    return _ask(url)


def _ask(url: str) -> tuple[str, ...]:
    body, retry_after = _fetch(url)
    try:
        reply = json.loads(body)
        if error := reply.get("error"):
            cause = f"{error['code']}: {error.get('info', 'no reason given')}"
            raise _Busy(cause, retry_after) if error["code"] in _BUSY_CODES else _Failure(cause)
        return tuple(
            f"{hit['title']}\n{unescape(re.sub('<[^<>]*>', '', hit.get('snippet', '')))}"
            for hit in reply["query"]["search"]
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise _Failure(_NOT_AN_API) from error


def _fetch(url: str) -> tuple[bytes, str | None]:
    """The body of the reply, and its Retry-After."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import HTTPRedirectHandler, Request, build_opener

    class SameHostOnly(HTTPRedirectHandler):
        def redirect_request(self, *arguments: Any, **named: Any) -> Request | None:
            target = urlsplit(arguments[-1])
            if target.hostname != urlsplit(url).hostname:
                raise _Failure(f"it redirects to another host, {target.hostname}")
            return super().redirect_request(*arguments, **named)

    try:
        with build_opener(SameHostOnly).open(Request(url, None, _HEADERS), None, SECONDS) as reply:
            body = reply.read(MOST_BYTES + 1)
    except HTTPError as error:
        with error:
            cause, wait = f"HTTP {error.code} {error.reason}", error.headers.get("Retry-After")
        raise _Busy(cause, wait) if error.code in _BUSY_STATUSES else _Failure(cause) from error
    except TimeoutError:
        raise
    except (OSError, HTTPException, ValueError) as error:
        raise _Failure(str(getattr(error, "reason", error))) from error
    if len(body) > MOST_BYTES:
        raise _Failure(_NOT_AN_API)
    return body, reply.headers.get("Retry-After")


def _seconds_to_wait(retry_after: str | None) -> float:
    """The header holds seconds or a date. Without it, the API's etiquette asks for five seconds."""
    from email.utils import mktime_tz, parsedate_tz

    if retry_after and retry_after.strip().isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after or "")
    return max(0.0, mktime_tz(date) - time.time()) if date else 5.0
