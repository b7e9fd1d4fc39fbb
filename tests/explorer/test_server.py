import json
import signal
import socket
import threading
from http.client import HTTPConnection

import pytest

from simulator.explorer import answers
from simulator.explorer import server as serving
from simulator.explorer.assets import texts
from tests.processes import not_on_windows

pytestmark = pytest.mark.slow
SETUP = json.dumps({"game": None})


def every_flop(server):
    """The response to a study that takes minutes."""
    spot = server.ask("setup", {"game": None})["start"]
    blank = {"weights": None, "filters": dict.fromkeys(["flop", "turn", "river"], "")}
    spot |= {"board": "", "players": [{"text": text} | blank for text in ("random", "30%", "20%")]}
    question = {"spot": spot, "street": 0, "player": 0, "quick": False, "study": "flops"}
    return server.request("POST", "/api/study", json.dumps(question))


def test_the_token_is_traded_for_a_cookie_that_scripts_and_other_sites_cannot_use(server):
    with server.request("GET", f"/?token={server.token}", Cookie=None, Origin=None) as response:
        assert (response.status, response.headers["Location"]) == (303, "/")
        assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["Set-Cookie"].split("; "))


@pytest.mark.parametrize("path", ["/", "/?token=", "/?token=%C3%A9", "/main.js", "/api/setup"])
@pytest.mark.parametrize("cookie", [None, "explorer-{}=", "explorer-{}=0", "explorer-{}=é"])
def test_without_the_token_a_page_says_what_to_do(server, path, cookie):
    method, body = ("POST", SETUP) if "api" in path else ("GET", None)
    with server.request(
        method, path, body, Cookie=cookie and cookie.format(server.port)
    ) as refused:
        assert refused.status == 403
        assert b"open the whole address that it printed" in refused.read()


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://example.com"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "example.com:{}", "Origin": "http://example.com:{}"},
    ],
)
def test_another_site_is_refused_even_with_the_token(server, headers):
    headers = {name: text and text.format(server.port) for name, text in headers.items()}
    with server.request("POST", "/api/setup", SETUP, **headers) as response:
        assert (response.status, response.read()) == (
            403,
            b"The explorer answers only its own page.",
        )


def test_it_serves_the_page_under_a_strict_policy_and_nothing_else(server):
    for path, kind in {"/": "html", "/main.js": "javascript", "/all.css": "css"}.items():
        with server.request("GET", path) as response:
            assert response.headers["Content-Type"] == f"text/{kind}; charset=utf-8"
            policy, text = response.headers["Content-Security-Policy"], response.read().decode()
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
    assert text == "\n".join(sheet for _, sheet in sorted(texts("*.css").items()))
    for path in ["/server.py", "/../server.py", "/..%2Fserver.py", "/..%5Cserver.py", "/%00.js"]:
        with server.request("GET", path) as response:
            assert response.status == 404


@pytest.mark.parametrize("is_chunked", [False, True])
def test_an_oversized_request_is_refused_before_its_end(server, is_chunked):
    size = serving.MOST_BYTES + 1
    if is_chunked:
        start, length = b"%x\r\n%s\r\n" % (size, b" " * size), {"Transfer_Encoding": "chunked"}
    else:
        start, length = b"{", {"Content_Length": str(size)}
    with server.request("POST", "/api/read", start, **length) as response:
        assert response.status == 413


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[" * 100_000], ids=len)
def test_a_request_that_is_not_json_is_refused(server, body):
    with server.request("POST", "/api/read", body) as response:
        assert response.status == 400


def test_a_slow_study_streams_its_progress_and_holds_up_nothing(server):
    with every_flop(server) as slow:
        done, total = json.loads(slow.readline())["progress"]
        assert server.ask("setup", {"game": None})["holeCards"] == 2
        assert done <= json.loads(slow.readline())["progress"][0] < total


@pytest.fixture
def answering(monkeypatch):
    """Asks a server in this process, whose answers come from the given function."""
    listener = serving.listen(0)
    explorer, port = serving.Explorer(None, listener), listener.getsockname()[1]
    thread = threading.Thread(target=explorer.serve)
    thread.start()

    def ask(function):
        monkeypatch.setattr(answers, "answer", function)
        cookie = f"explorer-{port}={explorer.address.partition('=')[2]}"
        headers = {"Origin": f"http://127.0.0.1:{port}", "Cookie": cookie, "Connection": "close"}
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("POST", "/api/study", "{}", headers)
        return connection.getresponse()

    yield ask
    explorer.stop()
    thread.join()


def test_work_stops_when_the_browser_stops_listening(answering):
    ended, test_is_over = threading.Event(), threading.Event()

    def endless(kind, body, session, progress):
        try:
            while not test_is_over.wait(0.01):
                progress(1, 2)
        finally:
            ended.set()

    with answering(endless) as response:
        assert json.loads(response.readline()) == {"progress": [1, 2]}
        assert not ended.is_set()
    has_ended = ended.wait(30)
    test_is_over.set()
    assert has_ended


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: {"equity": float("nan")}])
def test_a_fault_of_the_program_is_shown_and_logged(answering, caplog, fault):
    with answering(fault) as response:
        assert "The simulator failed" in json.load(response)["answer"]["errors"]["spot"]
    assert "Traceback" in caplog.text


def test_a_busy_usual_port_moves_on_and_a_busy_chosen_one_is_refused(monkeypatch, refusal):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with serving.listen(None) as other:
            assert other.getsockname()[0] == "127.0.0.1"
            assert other.getsockname()[1] != port
        assert f"Port {port} is taken" in refusal("explore", "--no-browser", "--port", port)


@not_on_windows("SIGINT to send")
@pytest.mark.parametrize("is_compiling", [False, True])
def test_ctrl_c_stops_it_in_the_middle_of_work(start_server, tmp_path, is_compiling):
    own = start_server(env={"SIMULATOR_CACHE_DIR": tmp_path} if is_compiling else {})
    warming = ("POST", "/api/warm", json.dumps({"game": "holdem"}))
    with own.request(*warming) if is_compiling else every_flop(own) as response:
        while not json.loads(response.readline())["progress"][0]:
            pass
        own.process.send_signal(signal.SIGINT)
        assert own.process.wait(30) == 130
    assert own.notes().endswith("Interrupted.\n")
    assert "Traceback" not in own.notes()


def test_two_servers_share_a_browser_and_a_copied_link_has_no_token(page, server, start_server):
    other = start_server()
    page.goto(other.address)
    assert "token" not in page.url
    assert page.goto(server.url).ok
    assert page.goto(other.url).ok
