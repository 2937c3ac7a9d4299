"""How a route's result becomes an HTTP reply."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic_core import to_json

_CHUNK = 2**16


def json_router(prefix: str) -> APIRouter:
    """A router whose routes return a typed report, to be sent as JSON, or a `Response`."""
    return APIRouter(prefix=prefix, route_class=_JsonRoute)


def attachment(name: str) -> dict[str, str]:
    """The headers that make a browser save a reply as a file of this name."""
    return {"content-disposition": f'attachment; filename="{name}"'}


def csv_file(name: str, text: str) -> Response:
    """A spreadsheet to save. Excel reads UTF-8 only after a byte-order mark."""
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=attachment(name))


def text_file(name: str, data: bytes) -> Response:
    """A long text to save. It goes in pieces, as compressing it whole would hold up tables."""
    chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
    return StreamingResponse(chunks, headers=attachment(name), media_type="text/plain")


class _JsonRoute(APIRoute):
    """A route that encodes its result as it is, since mypy has checked its type.

    FastAPI would validate it again, which Pydantic can't do for a `TypedDict` on Python 3.11.
    """

    def __init__(
        self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any
    ) -> None:
        @wraps(endpoint)
        async def reply(**arguments: object) -> Response:
            result = await endpoint(**arguments)
            if isinstance(result, Response):
                return result
            return Response(to_json(result, inf_nan_mode="null"), media_type="application/json")

        options["response_model"] = None
        super().__init__(path, reply, **options)
