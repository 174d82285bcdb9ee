"""Pages, JSON, redirects and errors as HTTP responses."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any
from urllib.parse import unquote, urlencode, urlsplit

from fastapi import Depends, Query, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from oneclinic.directory import Directory
from oneclinic.records.encoding import as_json_text
from oneclinic.web.rendering import render

AUTHOR_COOKIE = "oneclinic_author"

_TITLES = {
    401: "Sign in first",
    403: "Refused",
    404: "Not found",
    409: "That was not done",
    500: "Something went wrong",
    503: "The directory is unavailable",
}
_SHELL_ADVICE = re.compile(r",? with `oneclinic [^`]*`| `oneclinic [^`]*` [^.]*\.")
# One slash and no backslash: browsers take "//" and "/\" for the start of another site.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


async def _directory(request: Request) -> Directory:
    directory: Directory = request.app.state.directory
    return directory


TheDirectory = Annotated[Directory, Depends(_directory)]
Offset = Annotated[int, Query(ge=0, le=10**9, description="Skip this many.")]


def page(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    """Templates get `here(**changes)`: this page's address with some parameters changed, or dropped by None."""

    def here(**changes: object) -> str:
        return address(request.scope["path"], **{**request.query_params, "done": None, "applied": None, **changes})

    author = unquote(request.cookies.get(AUTHOR_COOKIE, ""))
    has_token = bool(request.app.state.access.token)
    return HTMLResponse(
        render(template, here=here, author=author, has_token=has_token, http_status=status, **values), status
    )


def paged(name: str, fetch: Callable[..., Sequence[object]], offset: int, per_page: int) -> dict[str, Any]:
    """A page of rows under `name`, and what a template's pager needs. One more row is fetched, to see if any follow."""
    rows = fetch(limit=per_page + 1, offset=offset)
    return {name: rows[:per_page], "offset": offset, "per_page": per_page, "has_more": len(rows) > per_page}


def address(path: str, /, **parameters: object) -> str:
    query = urlencode({name: value for name, value in parameters.items() if value not in (None, "")})
    return f"{path}{'&' if '?' in path else '?'}{query}" if query else path


def go_back(back: str, **parameters: object) -> Response:
    """Redirect to a page of this server, whatever `back` says."""
    return RedirectResponse(address(back if _LOCAL_PATH.fullmatch(back) else "/", **parameters), 303)


def as_json(result: object, status: int = 200) -> Response:
    return Response(as_json_text(result), status, media_type="application/json")


def wants_json(request: Request) -> bool:
    return bool(request.scope["path"].startswith(("/api/", "/openapi.json")))


def problem(request: Request, status: int, message: str) -> Response:
    if wants_json(request):
        return as_json({"detail": message}, status)
    title = _TITLES.get(status, "That request cannot be answered")
    # The page that sent a form is where its steward was, and wants to be again.
    sender = urlsplit(request.headers.get("referer", "")) if request.method == "POST" else None
    back = sender and sender.netloc == request.headers.get("host") and f"{sender.path}?{sender.query}".removesuffix("?")
    back = back if back and _LOCAL_PATH.fullmatch(back) else None
    return page(
        request,
        "problem.html",
        status,
        code=status,
        title=title,
        message=for_browser(message) if status == 409 else message,
        back=back,
    )


def for_browser(message: str) -> str:
    """Without its advice on which command to run."""
    return _SHELL_ADVICE.sub("", message)


def is_secure(request: Request) -> bool:
    """Also behind a proxy that ends TLS."""
    return request.headers.get("origin", "").startswith("https:")
