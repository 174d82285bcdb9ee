"""The web application, which has the pages and the API over one Directory, and its server."""

import socket
from contextlib import suppress
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from oneclinic.directory import Directory
from oneclinic.errors import BusyError, ConflictError, NotFoundError, OneclinicError, UsageError
from oneclinic.vocabulary.specialties import load_vocabulary
from oneclinic.web import (
    api,
    decision_pages,
    guard,
    record_page,
    review_api,
    review_page,
    run_pages,
    schema,
    search_page,
)
from oneclinic.web.access import Access
from oneclinic.web.guard import Guard
from oneclinic.web.rendering import STATIC, templates
from oneclinic.web.responses import problem
from oneclinic.web.schema import complete_schema

LARGEST_BODY = 256 * 1024

_STATUSES = {UsageError: 400, NotFoundError: 404, ConflictError: 409, BusyError: 409}
_MESSAGES = {
    404: "There is nothing at this address.",
    413: f"A request may have {LARGEST_BODY // 1024} KiB at most. Send less.",
}

SHUTDOWN_SECONDS = 5


def create_app(directory: Directory, access: Access | None = None) -> FastAPI:
    """By default it answers to loopback names only. Give `directory` a pool."""
    app = FastAPI(
        title="oneclinic",
        version=version("oneclinic"),
        description="Search the clinic directory, trace a record to its feeds, and put it right.",
        # FastAPI's own documentation pages load scripts from the internet, and its spans would hold the queries.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "logs": False, "auto_configure": False},
    )
    app.state.directory = directory
    app.state.access = access or Access()
    app.state.vocabulary = load_vocabulary(directory.settings.specialties)
    for routes in (api, review_api):
        app.include_router(routes.router)
    for pages in (search_page, record_page, review_page, decision_pages, run_pages, guard, schema):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (OneclinicError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    app.add_middleware(Guard, access=app.state.access)
    complete_schema(app.openapi(), needs_token=bool(app.state.access.token))
    return app


def warm_up(directory: Directory) -> None:
    """Load the templates, the model, the map of ZIP codes and the matcher, so that no visitor waits for them."""
    for name in templates.list_templates():
        templates.get_template(name)
    with suppress(NotFoundError):
        directory.search("family doctor", specialty="primary care", near="10001")
        directory.review_queue(limit=1)
        if len(hits := directory.search("family doctor", limit=2)) == 2:
            directory.why(hits[0].clinic_id, hits[1].clinic_id)
            with suppress(ConflictError):
                directory.preview("merge", hits[0].clinic_id, hits[1].clinic_id)


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, each['loc'][1:])) or 'body'}: {each['msg']}." for each in error.errors())
        return problem(request, 400, " ".join(faults))
    if isinstance(error, HTTPException):
        response = problem(request, error.status_code, _MESSAGES.get(error.status_code, error.detail))
        response.headers.update(error.headers or {})
        return response
    return problem(request, _STATUSES.get(type(error), 503), str(error))  # type: ignore[arg-type]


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
