"""Ending every process that a job started, including those that left its process group."""

import contextlib
import ctypes
import sys
import time

GRACE_SECONDS = 1.0
# A process that waits on a dead file server cannot be killed, and must not hold up the record.
GIVE_UP_SECONDS = 5.0
PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """On Linux, descendants whose parents die become our children instead of escaping to init."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_descendants(grace_seconds: float = GRACE_SECONDS) -> None:
    """Send each descendant SIGTERM once, then SIGKILL after the grace period."""
    # Not before the fork: on macOS it loads system frameworks that a forked child cannot use.
    import psutil

    def is_living(process: psutil.Process) -> bool:
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    since = time.monotonic()
    # Without a subreaper an orphan drops out of the tree, so each one seen is remembered.
    seen: set[psutil.Process] = set()
    while (elapsed := time.monotonic() - since) < GIVE_UP_SECONDS:
        found = set(psutil.Process().children(recursive=True))
        living = [process for process in seen | found if is_living(process)]
        if not living:
            return
        for process in living:
            with contextlib.suppress(psutil.Error):
                if elapsed >= grace_seconds:
                    process.kill()
                elif process not in seen:
                    process.terminate()
        seen |= found
        time.sleep(0.01)
