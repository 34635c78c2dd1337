"""The built page: served compressed, or written out for a static host."""

from __future__ import annotations

import gzip
import os
import shutil
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def page_folder() -> Path:
    folder = Path(os.environ.get("TWOBAD_PAGE") or Path(__file__).parents[1] / "page")
    if not (folder / "release.txt").is_file():
        raise ValueError(f"The page is not built in {folder}: install twobad again, with uv or pip")
    return folder


def page_routes(folder: Path) -> APIRouter:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    router = APIRouter()

    @cache
    def compressed(name: str) -> bytes:
        return gzip.compress(files[name].read_bytes(), 6)

    def serve(request: Request) -> Response:
        name = request.scope["path"][1:] or "index.html"
        kind = TYPES.get(files[name].suffix, "application/octet-stream")
        keep = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"cache-control": keep, "vary": "accept-encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(compressed(name), 200, headers | {"content-encoding": "gzip"}, kind)
        return Response(files[name].read_bytes(), 200, headers, kind)

    # A route each, so that any other path is a 404 whatever its method, and a 405 is true.
    for name in ("", *files):
        router.add_route(f"/{name}", serve, methods=["GET", "HEAD"])
    return router


def write_site(target: Path) -> None:
    """Earlier releases' files stay, for pages that are still open, and the front page changes last."""
    in_use = target.is_file() or any(target.glob("[!.]*"))
    if in_use and not (target / "release.txt").is_file():
        raise ValueError(f"{target} holds other files: name a new or empty folder, or an earlier twobad site")
    source = page_folder()
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("index.html", "sw.js"))
    front = (source / "index.html").read_text(encoding="utf-8")
    serverless = front.replace('name="twobad-server" content="yes"', 'name="twobad-server" content="no"')
    (target / "index.html").write_text(serverless, encoding="utf-8")
    shutil.copy(source / "sw.js", target)
