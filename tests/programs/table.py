"""Each cell of the manual's table of programs names exactly the operations in the program's trace.

tests/full/programs fetches the programs and runs this file.
"""

import re
import shutil
import tempfile
from pathlib import Path

import pytest

from .sessions import SESSIONS
from .stage import CURVE, Stage

PAGE = (Path(__file__).resolve().parents[2] / "docs/choosing.md").read_text()
SECTION = PAGE.split("## Real programs\n")[1].split("\n## ")[0]
TABLE = {
    program: {"provider": provider, "engine": engine}
    for program, provider, engine in re.findall(r"(?m)^\| (.+?) \| (.+?) \| (.+?) \|", SECTION)[1:]
}


@pytest.fixture
def folder(monkeypatch):
    """Unlike tmp_path, it is open to a server that does not run as root."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        monkeypatch.chdir(name)
        yield Path(name)


@pytest.fixture
def configuration(form, folder, build_dir, modules_dir, engines_dir):
    """The shipped configuration of the provider, or the manual's of the ENGINE, in that folder."""
    if form == "provider":
        shutil.copytree(modules_dir, folder / modules_dir.name)
        for path in build_dir.glob("share/tauec/*.cnf"):
            text = path.read_text().replace(f"{build_dir}/share/tauec", str(folder))
            (folder / path.name).write_text(text.replace(str(build_dir), str(folder)))
        return folder / "openssl.cnf"
    shutil.copytree(engines_dir, folder / "lib/engines-3")
    text = re.search(r"(?s)```ini\n(.*?)```", PAGE)[1]
    (folder / "engine.cnf").write_text(text.replace("P/", f"{folder}/"))
    return folder / "engine.cnf"


def test_every_row_has_a_session():
    assert list(TABLE) == list(SESSIONS)


@pytest.mark.parametrize("form", ["provider", "engine"])
@pytest.mark.parametrize("program", SESSIONS)
def test_the_trace_is_as_the_table_says(program, form, folder, configuration):
    stage = Stage(folder, configuration)
    SESSIONS[program](stage)
    listed = re.findall("generate|sign|verify|derive|check", TABLE[program][form])
    assert stage.traced() == {f"tauec {form} {operation} {CURVE}" for operation in listed}
