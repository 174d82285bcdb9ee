"""Trading the token for a session cookie, so that a browser can use a protected server."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from oneclinic.web.access import SESSION_COOKIE, SESSION_SECONDS, Access
from oneclinic.web.responses import go_back, is_secure, page

router = APIRouter()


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
