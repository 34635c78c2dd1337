"""A loopback relay that can go silent, as a phone's connections do while it sleeps."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, mark=b"upgrade: websocket"):
        """Only connections that have sent the `mark` go silent."""
        self._mark = mark
        self._target, self._listener = ("127.0.0.1", port), socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self._open, self._dead, self._is_silent = [], set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    def silence(self):
        """Open WebSockets stay open and carry nothing, for good. New ones do the same until `wake`."""
        self._is_silent = True
        self._dead |= {one for one in self._open if one.fileno() >= 0}

    def hang_up(self):
        """Closes the server's end of each WebSocket, as it would itself after 20 silent seconds."""
        for far in self._open[1::2]:
            with suppress(OSError):
                far.shutdown(socket.SHUT_RDWR)

    @property
    def marked(self):
        """How many connections have sent the mark."""
        return len(self._open) // 2

    def wake(self):
        self._is_silent = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[near], daemon=True).start()

    def _serve(self, near):
        with suppress(OSError), near, socket.create_connection(self._target) as far:
            back = threading.Thread(target=self._carry, args=[far, near], daemon=True)
            back.start()
            self._carry(near, far)
            back.join()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._mark in data.lower():
                    self._open += [source, sink]
                    self._dead |= {source, sink} if self._is_silent else set()
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._listener.close()
        for one in self._open:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
