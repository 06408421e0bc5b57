import json
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

import pytest

from engine.checks import check_settings
from engine.errors import UserError
from engine.languages import ENGLISH, JAPANESE
from engine.settings import Settings
from engine.sliding_window.topic import mediawiki
from engine.sliding_window.topic.mediawiki import api_url, request_url, search
from tests.engine.sliding_window.topic.texts import evidence, news, relevance, shares

SILENCE = None


def reply(body, status=200, **headers):
    return status, headers, body if isinstance(body, bytes) else json.dumps(body).encode()


def hits(*snippets):
    return reply({"query": {"search": [{"title": "The", "snippet": s} for s in snippets]}})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        wiki = self.server
        wiki.requests.append((dict(parse_qsl(urlsplit(self.path).query)), self.headers))
        answer = wiki.replies[min(len(wiki.requests), len(wiki.replies)) - 1]
        if answer is SILENCE:
            wiki.closing.wait()
            return
        status, headers, body = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def wiki(monkeypatch):
    """It gives its `replies` in turn, and then the last again."""
    monkeypatch.setenv("no_proxy", "*")
    mediawiki._search.cache_clear()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.closing = [], Event()
        server.url = f"http://127.0.0.1:{server.server_port}/w/api.php"
        Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


def test_a_search_names_its_client_and_returns_plain_text(wiki):
    wiki.replies = [hits('a <span class="searchmatch">pier</span> &amp; &lt;quay&gt;')]
    assert search(wiki.url, "pier") == ("The\na pier & <quay>",)
    ((parameters, headers),) = wiki.requests
    assert parameters.items() >= {"list": "search", "srwhat": "text", "srlimit": "50"}.items()
    assert headers["User-Agent"].startswith("subjtui/")


def test_a_topic_is_sent_as_words_never_as_search_syntax(wiki):
    wiki.replies = [hits()]
    assert search(wiki.url, '-"café" OR intitle:pier* &srlimit=9') == ()
    assert wiki.requests[0][0]["srsearch"] == "café or intitle pier srlimit 9"


def test_only_the_typed_topic_is_sent_and_only_once(wiki):
    wiki.replies = [hits("books")]
    for words in (3, 4):
        relevance(evidence(*news(), encoded=False), "libr", expand=wiki.url, topic_words=words)
    assert [parameters["srsearch"] for parameters, _ in wiki.requests] == ["libr"]


def test_words_from_a_search_find_a_passage_that_lacks_the_topics_own(wiki):
    wiki.replies = [hits("bus fares for passengers", "passengers pay fares on a bus")]
    folder = evidence(*news(), encoded=False)
    assert not any(shares(folder, "omnibus"))
    marked = shares(folder, "omnibus", expand=wiki.url)
    assert marked[3] > 0.5
    assert sum(marked) == marked[3]


@pytest.mark.parametrize(
    "busy",
    [
        reply(b"", 429, Retry_After="0"),
        reply(b"", 503, Retry_After=formatdate(0, usegmt=True)),
        reply({"error": {"code": "ratelimited", "info": "Slow down."}}, Retry_After="0"),
    ],
)
def test_a_busy_wiki_is_asked_again(wiki, busy):
    wiki.replies = [busy, hits("quay")]
    assert search(wiki.url, "pier") == ("The\nquay",)


@pytest.mark.parametrize(
    ("answer", "cause", "requests"),
    [
        (reply(b"", 429, Retry_After="3600"), "HTTP 429.*3600 s", 1),
        (reply(b"", 429, Retry_After="0"), "HTTP 429", 3),
        (reply(b"", 404), "HTTP 404", 1),
        (reply({"error": {"code": "denied", "info": "Log\nin\x1b."}}), "denied: Log in ;", 1),
        (reply(b"<html>A page</html>"), "api.php; try", 1),
        (reply([]), "api.php; try", 1),
        (reply(b"", 302, Location="http://localhost:{port}/"), "another host, localhost", 1),
    ],
)
def test_a_failure_names_its_cause(wiki, answer, cause, requests):
    status, headers, body = answer
    headers = {name: value.format(port=wiki.server_port) for name, value in headers.items()}
    wiki.replies = [(status, headers, body)]
    with pytest.raises(UserError, match=cause):
        search(wiki.url, "pier")
    assert len(wiki.requests) == requests


def test_a_redirect_on_the_same_host_is_followed(wiki):
    wiki.replies = [reply(b"", 301, Location="/api.php"), hits("quay")]
    assert search(wiki.url, "pier") == ("The\nquay",)


def test_a_silent_wiki_is_given_up_and_the_failure_is_not_remembered(wiki, monkeypatch):
    wiki.replies = [SILENCE]
    with monkeypatch.context() as patch:
        patch.setattr(mediawiki, "SECONDS", 0.2)
        with pytest.raises(UserError, match="no answer within"):
            search(wiki.url, "pier")
    wiki.replies = [hits("quay")]
    assert search(wiki.url, "pier") == ("The\nquay",)


def test_wikipedia_is_the_one_in_the_documents_language():
    assert api_url("wikipedia", JAPANESE) == "https://ja.wikipedia.org/w/api.php"
    url = request_url(api_url("wikipedia", ENGLISH), "bus fares")
    assert url.startswith("https://en.wikipedia.org/w/api.php?action=query&list=search&")
    assert "&srsearch=bus+fares&" in url


@pytest.mark.parametrize("value", ["wiki", "", "file:///api.php", "http://", "http://a:b/api.php"])
def test_a_source_that_is_no_web_address_is_refused(value):
    with pytest.raises(UserError, match="--expand"):
        check_settings(Settings(expand=value))
