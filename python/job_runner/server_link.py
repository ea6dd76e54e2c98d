"""The pipes to the server that started this process: run ids come in, one-line reports go out."""

import contextlib
import os
from typing import Literal


class ServerLink:
    def __init__(self) -> None:
        # Private copies, so that nothing a library prints or reads can disturb the exchange.
        self.requests = os.dup(0)
        self._reports = os.dup(1)
        self._unfinished = b""
        null = os.open(os.devnull, os.O_RDWR)
        os.dup2(null, 0)
        os.dup2(null, 1)
        os.close(null)

    def receive(self) -> list[str] | None:
        """Block until the server writes. None means that it has gone."""
        chunk = os.read(self.requests, 65536)
        if not chunk:
            return None
        *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
        return [line.decode() for line in lines]

    def report(self, event: Literal["held", "forked", "refused"], run_id: str) -> None:
        # The job goes on without its server.
        with contextlib.suppress(ConnectionError):
            os.write(self._reports, f"{event} {run_id}\n".encode())

    def close(self) -> None:
        os.close(self.requests)
        os.close(self._reports)
