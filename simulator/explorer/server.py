"""The page and its answers over HTTP, for one browser on this computer."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakSet

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from simulator.explorer.assets import PAGE, stylesheet
from simulator.explorer.session import Session
from simulator.explorer.work import start_answer
from simulator.files.archives import MOST_UNPACKED
from simulator.poker.errors import InputError

HOST, USUAL_PORT = "127.0.0.1", 8352
MOST_BYTES = 2_000_000  # of a question
_TYPES = {".html": "text/html", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_TOKEN = """This browser has not been let in to the explorer yet.

Look in the window where you ran "simulate explore", and open the whole address that it printed,
with its token. Then open this link again, and it will show its hand.
"""


def listen(port: int | None) -> socket.socket:
    """With no port, the usual one or a free one soon after it, so that links keep working."""
    for candidate in range(USUAL_PORT, USUAL_PORT + 20) if port is None else ():
        with suppress(OSError):
            return socket.create_server((HOST, candidate))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError:
        raise InputError(f"Port {port} is taken: choose another, or leave out --port.") from None


class Explorer:
    """An ASGI application. Every route is behind the checks of `_turned_away`."""

    def __init__(self, session: Session, listener: socket.socket) -> None:
        self._session, self._listener = session, listener
        self._token, port = secrets.token_hex(24), listener.getsockname()[1]
        self.address = f"http://{HOST}:{port}/?token={self._token}"
        self._hosts = [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]
        self._cookie = f"explorer-{port}"  # browsers share cookies between ports
        self._uploads: WeakSet[TemporaryDirectory[str]] = WeakSet()
        questions = Route("/api/{kind}", self._answer, methods=["POST"], max_body_size=MOST_BYTES)
        files = Route("/upload/{kind}", self._upload, methods=["POST"], max_body_size=MOST_UNPACKED)
        pages = [Route("/", _file), Route("/{name}", _file)]
        self._routes = Starlette(routes=[*pages, questions, files])
        config = uvicorn.Config(self, lifespan="off", ws="none", log_level="error")
        self._server = uvicorn.Server(config)

    def serve(self) -> None:
        """Until `stop` is called."""
        # asyncio does this only for its own sockets. Without it, a short answer can wait 40 ms.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._server.run([self._listener])

    def stop(self) -> None:
        self._server.should_exit = self._server.force_exit = True
        for upload in list(self._uploads):  # otherwise, whoever reads one removes it
            upload.cleanup()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                (headers := MutableHeaders(scope=message)).update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await (self._turned_away(Request(scope)) or self._routes)(scope, receive, send_with_headers)

    def _turned_away(self, request: Request) -> Response | None:
        host = request.headers.get("host")
        origin = request.headers.get("origin", f"http://{host}" if request.method == "GET" else "")
        if host not in self._hosts or origin != f"http://{host}":
            return PlainTextResponse("The explorer answers only its own page.", 403)
        if self._is_token(request.query_params.get("token", "")):
            response = RedirectResponse("/", 303)  # which takes the token out of the address bar
            response.set_cookie(self._cookie, self._token, httponly=True, samesite="lax")
            return response
        if not self._is_token(request.cookies.get(self._cookie, "")):
            return PlainTextResponse(_NO_TOKEN, 403)
        return None

    def _is_token(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self._token)

    async def _answer(self, request: Request) -> Response:
        try:
            body = await request.json()
        except (ValueError, RecursionError, ClientDisconnect):
            return PlainTextResponse("The request is not JSON.", 400)
        lines = self._lines(request.path_params["kind"], body)
        return StreamingResponse(lines, media_type="application/x-ndjson")

    async def _upload(self, request: Request) -> Response:
        self._uploads.add(upload := TemporaryDirectory(prefix="hands-", ignore_cleanup_errors=True))
        try:
            with Path(upload.name, "upload").open("wb") as file:
                async for chunk in request.stream():
                    file.write(chunk)
        except (ClientDisconnect, HTTPException, OSError):  # cancelled, too large, or a full disk
            upload.cleanup()
            return PlainTextResponse("The files were not received.", 413)
        lines = self._lines(request.path_params["kind"], {"upload": upload})
        return StreamingResponse(lines, media_type="application/x-ndjson")

    async def _lines(self, kind: str, body: object) -> AsyncIterator[str]:
        """Starlette ends this early if the browser stops listening."""
        loop, replies = asyncio.get_running_loop(), asyncio.Queue[tuple[str, bool]]()

        def reply(line: str, is_last: bool) -> None:
            loop.call_soon_threadsafe(replies.put_nowait, (line, is_last))

        cancel, is_last = start_answer(kind, body, self._session, reply), False
        try:
            while not is_last:
                line, is_last = await replies.get()
                yield f"{line}\n"
        finally:
            cancel()


async def _file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name == "all.css":
        return Response(stylesheet(), media_type="text/css")
    for file in PAGE.iterdir():
        if file.name == name and file.suffix in _TYPES:
            return Response(file.read_bytes(), media_type=_TYPES[file.suffix])
    return PlainTextResponse("The explorer has no such page.", 404)
