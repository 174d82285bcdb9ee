"""What every request passes through: refusals, protective headers and the log. A browser signs in here too."""

import json
import logging
import time
import traceback
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request
from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oneclinic.web.access import SESSION_COOKIE, SESSION_SECONDS, Access, is_cross_site
from oneclinic.web.responses import go_back, is_secure, page, problem, wants_json

LONGEST_URL = 16_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

logger = logging.getLogger("oneclinic.web")

router = APIRouter()


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request, started = Request(scope), time.monotonic()
        is_static = scope["path"].startswith("/static/")
        entry: dict[str, object] = {"event": "request"}

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                entry["status"] = message["status"]
                MutableHeaders(scope=message).update(
                    HEADERS | {"Cache-Control": "no-cache" if is_static else "no-store"}
                )
            await send(message)

        try:
            await (self._refusal(request, is_static) or self.app)(scope, receive, send_guarded)
        except Exception as error:
            # The error's own words may quote a query or a listing, so only its kind and place are logged.
            frames = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
            logger.error(json.dumps({"event": "fault", "error": type(error).__name__, "at": frames}))
            if "status" not in entry:
                message = "This is a fault in oneclinic. The server's log says where; please report it."
                await problem(request, 500, message)(scope, receive, send_guarded)
        if not is_static:
            # The route's pattern stands for the URL, which holds the query.
            route = getattr(scope.get("route"), "path", None)
            milliseconds = round(1000 * (time.monotonic() - started))
            logger.info(json.dumps(entry | {"method": request.method[:10], "route": route, "ms": milliseconds}))
        return None

    def _refusal(self, request: Request, is_static: bool) -> Response | None:
        headers, path, query = request.headers, request.scope["path"], request.scope["query_string"].decode("latin-1")
        if not self.access.knows_host(headers.get("host", "")):
            return PlainTextResponse(
                "This server does not answer to that host name. Use the address that `oneclinic serve` printed, "
                "or start it with --allow-host NAME.",
                400,
            )
        if len(path) + len(query) > LONGEST_URL:
            return problem(request, 414, f"An address may have {LONGEST_URL:,} characters at most. Shorten it.")
        if "\0" in path or "%00" in query:
            return problem(request, 400, "The address holds a NUL character. Take it out.")
        is_write = request.method not in ("GET", "HEAD")
        if is_write and is_cross_site(headers):
            return problem(request, 403, "Another site sent this request, so it was refused. Nothing was changed.")
        session = request.cookies.get(SESSION_COOKIE, "")
        if is_static or path == "/login" or self.access.admits(headers.get("authorization", ""), session):
            return None
        if wants_json(request):
            refusal = problem(request, 401, "Send the server's token in the header `Authorization: Bearer TOKEN`.")
        elif is_write:
            refusal = problem(request, 401, "You are signed out, so nothing was recorded. Sign in and do it again.")
        else:
            return RedirectResponse("/login?" + urlencode({"back": f"{path}?{query}".removesuffix("?")}), 303)
        refusal.headers["WWW-Authenticate"] = "Bearer"
        return refusal


@router.get("/login")
def ask_for_token(request: Request, back: str = "/") -> Response:
    return page(request, "login.html", back=back, wrong=False) if request.app.state.access.token else go_back(back)


@router.post("/login")
def sign_in(request: Request, token: Annotated[str, Form()] = "", back: Annotated[str, Form()] = "/") -> Response:
    access: Access = request.app.state.access
    if not access.is_token(token.strip()):
        return page(request, "login.html", 401, back=back, wrong=True)
    response = go_back(back)
    response.set_cookie(SESSION_COOKIE, access.new_session(), SESSION_SECONDS, secure=is_secure(request), httponly=True)
    return response


@router.post("/logout")
def sign_out(request: Request) -> Response:
    request.app.state.access.end_session(request.cookies.get(SESSION_COOKIE, ""))
    response = go_back("/login")
    response.delete_cookie(SESSION_COOKIE)
    return response
