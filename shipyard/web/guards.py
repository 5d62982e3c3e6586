"""Keeps other sites out. Any page that the player visits can send requests to this machine."""

import ipaddress
import socket
from typing import Final
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def guard(app: Flask, host: str) -> None:
    """`host` is the address or name that the server listens on."""

    @app.before_request
    def refuse_strangers() -> None:
        if not _is_ours(request.headers.get("Host", ""), host):
            raise Forbidden("Shipyard does not answer to that host name.")
        own_origin = f"http://{request.host}"
        if request.headers.get("Origin", own_origin).lower() != own_origin.lower():
            raise Forbidden("Shipyard takes requests from its own page only.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _is_ours(header: str, listening_on: str) -> bool:
    """A stranger can point a name of their own at this machine, but cannot own a bare address."""
    try:
        parts = urlsplit(f"//{header}")
        name = parts.hostname or ""
    except ValueError:
        return False
    if parts.netloc != header or "@" in header:
        return False
    if is_loopback(name):
        return True
    if is_loopback(listening_on):
        return False
    machine = socket.gethostname().lower()
    return bool(_address(name)) or name in (listening_on.lower(), machine, f"{machine}.local")


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
