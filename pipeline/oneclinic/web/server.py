"""Listening on an address."""

import socket

import uvicorn
from fastapi import FastAPI

from oneclinic.errors import OneclinicError

SHUTDOWN_SECONDS = 5


def listen(address: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise OneclinicError(
            f"Cannot listen on {address} port {port}: {cause}. Choose another with --port or --host."
        ) from None
    # Connections inherit this. Without it, each body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    host = "localhost" if address in ("0.0.0.0", "::") else f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}"


def http_server(app: FastAPI) -> uvicorn.Server:
    """Uvicorn's own access log would hold every query, so it is off."""
    return uvicorn.Server(
        uvicorn.Config(
            app,
            access_log=False,
            log_config=None,
            log_level="warning",
            server_header=False,
            ws="none",
            lifespan="off",
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
    )
