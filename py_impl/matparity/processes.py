"""The processes that we started."""

import contextlib

import psutil


def is_running(pid: int) -> bool:
    try:
        return bool(psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def kill_tree(pid: int) -> None:
    """Kill our child `pid` and whatever it started. A reused id belongs to somebody else, and is left alone."""
    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        if root.ppid() == psutil.Process().pid:
            for process in [root, *root.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    process.kill()
