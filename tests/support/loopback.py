"""A scripted HTTP server on loopback."""

import json
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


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

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.do_GET()

    def log_message(self, *args):
        pass


def self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=loopback")
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(draft.sign(key, SHA256()).public_bytes(Encoding.PEM) + private)
    return path


@contextmanager
def serving(certificate=None):
    """Yields a server with `url`, `routes` (path -> reply) and `seen`. It speaks https if given a path for its key."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.routes, server.seen = f"http://127.0.0.1:{server.server_port}", {}, []
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self_signed(certificate))
            server.socket, server.url = context.wrap_socket(server.socket, True), server.url.replace("http", "https")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
