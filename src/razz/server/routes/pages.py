"""The web client's pages, each put into the frame that they share, and its static files."""

import hashlib
import mimetypes
from functools import partial
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

WEB = Path(__file__).parents[1] / "web"
_ADDRESSES = {"home": "/", "table": "/t/{table_id}", "lobby": "/tournaments/{game_id}"}
_FOLLOW_THE_TUNNEL = "home", "table", "lobby", "club"
_SHARING_TAGS = """<link rel="stylesheet" href="/static/css/ui/sharing.css">
<script type="module" src="/static/js/ui/sharing/main.js"></script>
"""
"""What those pages also load while the server is shared."""


def add_pages(app: FastAPI, is_shared: bool) -> None:
    """Serve `web/` at /static, and each `web/pages/NAME.html` at /NAME or its own address."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise.
    app.mount("/static", StaticFiles(directory=WEB))
    frame = Template((WEB / "frame.html").read_text("utf-8"))
    for file in WEB.glob("pages/*.html"):
        sharing = _SHARING_TAGS if is_shared and file.stem in _FOLLOW_THE_TUNNEL else ""
        html = framed(frame, file.stem, sharing + file.read_text("utf-8"))
        etag = f'"{hashlib.sha256(html.encode()).hexdigest()[:32]}"'
        app.add_route(_ADDRESSES.get(file.stem, f"/{file.stem}"), partial(_serve, html, etag))


def framed(frame: Template, name: str, page: str) -> str:
    """Make a whole document of a page's file, which has tags for the head and then a `<main>`."""
    start = page.index("<main")
    return frame.substitute(name=name, head=page[:start].strip(), main=page[start:].strip())


async def _serve(html: str, etag: str, request: Request) -> Response:
    if request.headers.get("if-none-match") == etag:
        return Response(status_code=304, headers={"etag": etag})
    return HTMLResponse(html, headers={"etag": etag})
