"""A push service on loopback, with the browsers that are subscribed to it."""

import base64
import json
import secrets
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def text_of(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.status, self.tries = f"http://127.0.0.1:{self.server_port}", 201, []
        self.browsers, self.shown = {}, defaultdict(list)

    def subscription(self, name):
        key, auth = self.browsers[name] = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": f"{self.url}/{name}", "keys": {"p256dh": text_of(point), "auth": text_of(auth)}}

    def kinds(self, name):
        return [message["kind"] for message in self.shown[name]]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, name, status = self.server, self.path[1:], self.server.status
        body = self.rfile.read(int(self.headers["content-length"]))
        if status == 201:
            key, auth = service.browsers[name]
            service.shown[name].append(json.loads(http_ece.decrypt(body, private_key=key, auth_secret=auth)))
        service.tries.append((name, self.headers))
        self.send_response(status)
        self.send_header("location", f"{service.url}/elsewhere")
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *message):
        pass


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
