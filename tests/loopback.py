"""A scripted HTTP server on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Seen(NamedTuple):
    path: str
    headers: dict


def reply(body=b"", status=200, *, length=None, **headers):
    """A `length` above the body's is a dropped transfer, and False sends none."""
    data = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()

    def send(handler):
        handler.send_response(status)
        if length is not False:
            handler.send_header("Content-Length", str(length or len(data)))
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(data)

    return send


def in_turn(*replies):
    """Each reply once, and the last from then on."""
    waiting = list(replies)
    return lambda handler: (waiting.pop(0) if len(waiting) > 1 else waiting[0])(handler)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        routes = self.server.routes
        self.server.seen.append(Seen(self.path, dict(self.headers)))
        with suppress(ConnectionError):
            (routes.get(self.path) or routes.get(self.path.partition("?")[0]) or reply(status=404))(self)

    def log_message(self, *args):
        pass


@contextmanager
def serving():
    """Yields a server with `url`, `routes` (path -> reply) and `seen`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.routes, server.seen = f"http://127.0.0.1:{server.server_port}", {}, []
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
