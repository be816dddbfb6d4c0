import textwrap

import pytest

from matparity.octave.script import run_script


@pytest.fixture
def write(tmp_path):
    """Write a file into the test's folder, without the test's own indentation."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def octave(tmp_path):
    """Run code as a script in the test's folder, with the given variables, and return its final variables."""

    def octave(code, **variables):
        path = tmp_path / "snippet.m"
        path.write_text(
            "".join(f"{name} = []; " for name in variables) + "".join(f"{name}; " for name in variables) + code,
            encoding="utf-8",
        )
        return run_script(path, variables, timeout=60)[0]

    return octave
