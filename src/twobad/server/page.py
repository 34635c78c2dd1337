"""The built page: served compressed, or written out for a static host."""

from __future__ import annotations

import asyncio
import gzip
import mimetypes
import os
import shutil
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from twobad.game import BadInput

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain


def page_folder() -> Path:
    folder = Path(os.environ.get("TWOBAD_PAGE") or Path(__file__).parents[1] / "page")
    if not (folder / "release.txt").is_file():
        raise BadInput(f"The page is not built in {folder}: install twobad again, with uv or pip")
    return folder


@cache
def _compressed(file: str) -> bytes:
    """Once, where GZipMiddleware would spend 0.5 s on Python's WebAssembly for every visitor."""
    return gzip.compress(Path(file).read_bytes(), 6)


class PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body = await asyncio.to_thread(_compressed, str(response.path))
            response = Response(body, headers={"content-encoding": "gzip"}, media_type=response.media_type)
        keep = "public, max-age=31536000, immutable" if path.startswith("assets") else "no-cache"
        response.headers.update({"cache-control": keep, "vary": "accept-encoding"})
        return response


def write_site(target: Path) -> None:
    """Earlier releases' files stay, for pages that are still open, and the front page changes last."""
    in_use = target.is_file() or any(target.glob("[!.]*"))
    if in_use and not (target / "release.txt").is_file():
        raise BadInput(f"{target} holds other files: name a new or empty folder, or an earlier twobad site")
    source = page_folder()
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("index.html", "sw.js"))
    front = (source / "index.html").read_text(encoding="utf-8")
    serverless = front.replace('name="twobad-server" content="yes"', 'name="twobad-server" content="no"')
    (target / "index.html").write_text(serverless, encoding="utf-8")
    shutil.copy(source / "sw.js", target)
