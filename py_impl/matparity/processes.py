"""Ending a process that we started."""

import contextlib


def kill_tree(pid: int) -> None:
    """Kill our child `pid` and whatever it started. A reused id belongs to somebody else, and is left alone."""
    import psutil

    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        if root.ppid() == psutil.Process().pid:
            for process in [root, *root.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    process.kill()
