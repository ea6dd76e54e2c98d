"""The socket to the server that started this process: run ids come in, reports go out."""

import contextlib
import os
from typing import Literal

# Not a standard stream, so that nothing a library prints or reads can disturb the exchange.
SOCKET = 3


class ServerLink:
    def __init__(self) -> None:
        os.set_inheritable(SOCKET, False)
        self._unfinished = b""

    def fileno(self) -> int:
        return SOCKET

    def receive(self) -> list[str] | None:
        """Block until the server writes. None means that it has gone."""
        try:
            chunk = os.read(SOCKET, 65536)
        except ConnectionError:
            return None
        if not chunk:
            return None
        *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
        return [line.decode() for line in lines]

    def report(self, event: Literal["held", "forked", "refused"], run_id: str) -> None:
        # The job goes on without its server.
        with contextlib.suppress(ConnectionError):
            os.write(SOCKET, f"{event} {run_id}\n".encode())

    def close(self) -> None:
        os.close(SOCKET)
