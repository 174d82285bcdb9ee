"""The API's reference page, rendered from its OpenAPI description."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from oneclinic.web.responses import page

router = APIRouter()


@router.get("/docs")
def reference(request: Request) -> Response:
    schema: dict[str, Any] = request.app.openapi()
    return page(request, "reference.html", paths=schema["paths"], schemas=schema["components"]["schemas"])
