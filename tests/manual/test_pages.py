"""Runs the manual's commands against an installed tree, and follows its links.

The `sh` blocks of a page run in order in one folder. One that cannot run here comes after a line
<!-- not run: REASON -->.
"""

import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from pla.captures import pcap
from pla.packets import NOTHING, ipv6

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("[dev]*/**/*.md")])

# The commands are run as they are written, except that nothing is timed for long.
PRELUDE = """
tauec() {
    if [ "$1" = speed ]; then set -- "$@" --seconds 0.0001 --slices 1; fi
    command tauec "$@"
}
openssl() {
    if [ "$1" = speed ]; then set -- speed -seconds 1 ecdhk163; fi
    command openssl "$@"
}
"""


def blocks(page, language):
    found = re.findall(
        rf"(?ms)^(<!-- not run: [^\n]+ -->\n)?```{language}\n(.*?)^```", page.read_text()
    )
    return [block for excuse, block in found if not excuse]


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.fixture(scope="session")
def home(install, tauec_bin, modules_dir, tmp_path_factory):
    """A home folder, with tauec installed in .local."""
    return install(tmp_path_factory.mktemp("home") / ".local").parent


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=name_of)
def test_commands(page, home, tmp_path):
    prefix = home / ".local"
    libdir = next(prefix.rglob("libtauec.a")).parent
    environment = os.environ | {
        "HOME": str(home),
        "PATH": f"{prefix}/bin:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": f"{libdir}/pkgconfig",
        "LD_LIBRARY_PATH": str(libdir),
    }

    # What the pages take the reader to have.
    (tmp_path / "P").symlink_to(prefix)
    for name in ("README.md", "vectors"):
        (tmp_path / name).symlink_to(ROOT / name)
    (tmp_path / "app.c").write_text(blocks(ROOT / "docs/api.md", "c")[0])
    soon = time.time_ns() + 3600 * 10**9
    (tmp_path / "plain.pcap").write_bytes(pcap([(soon, ipv6(NOTHING, b""))]))

    script = PRELUDE + "".join(blocks(page, "sh"))
    result = subprocess.run(
        ["sh", "-exc", script], cwd=tmp_path, env=environment, capture_output=True, timeout=300
    )
    assert result.returncode == 0, result.stderr.decode()[-2000:]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^-\w ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page for page in ROOT.glob("docs/*.md") if f"({name_of(page)})" not in readme] == []
