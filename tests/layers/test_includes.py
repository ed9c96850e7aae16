"""Each folder includes only from those that it may, and the core needs no OpenSSL and no heap."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
INCLUDE_PATH = ["include", "src", "provider", "cli", "bench", "engine"]

PUBLIC = "include/tauec/"
DEVICE = "src/device/"  # its headers take the place of those with the same path under src/
ARITHMETIC = ["src/field/", "src/curve/"]
CORE = [*ARITHMETIC, "src/protocol/"]
LIBRARY = [PUBLIC, *CORE, "src/platform/", "src/api/"]

# Whichever platform is on the include path supplies the types that a protocol only holds.
PLATFORM_TYPES = "src/platform/types.h"

# What each folder may include besides its own files. Each single header has a reason.
MAY_INCLUDE = {
    PUBLIC: [],
    "src/field/": [],
    "src/curve/": ["src/field/"],
    # Of the public headers, only those of plain types pass the check of the core below.
    "src/protocol/": [*ARITHMETIC, PUBLIC, PLATFORM_TYPES],
    "src/platform/": [*CORE, PUBLIC],
    "src/api/": LIBRARY,
    "src/cert/": LIBRARY,
    "src/ecies/": LIBRARY,
    "src/pla/": LIBRARY,
    "src/ossl/": LIBRARY,
    DEVICE: [*CORE, PUBLIC],
    # The KEM shares its key derivations with the ECIES profile hpke.
    "provider/": [PUBLIC, "src/ossl/", "src/api/hpke.h"],
    "engine/": [PUBLIC, "src/ossl/"],
    # The patch builds its tables on demand, as the library does.
    "patches/": [*CORE, "src/api/lazy_table.h"],
    "bench/speed/": LIBRARY,
    "bench/textbook/": LIBRARY,
    "bench/lab/": [*LIBRARY, "bench/speed/", "bench/textbook/"],
    "bench/peers/": [*LIBRARY, "bench/speed/", "bench/lab/"],
    "bench/ieee1609/": [*LIBRARY, "bench/speed/"],
    "bench/python/": [PUBLIC],
    "cli/": [PUBLIC, "src/ossl/", "bench/speed/"],
    "examples/": [PUBLIC],
    "python/": [PUBLIC],
}

OPENSSL_OR_HEAP = re.compile(r"openssl/.*|(stdlib|malloc|mm_malloc|sys/mman)\.h")


@pytest.fixture(scope="module")
def tree():
    """The text of each C file of the product, by its path."""
    tops = {folder.split("/")[0] for folder in MAY_INCLUDE}
    paths = (path for top in tops for path in (ROOT / top).rglob("*"))
    return {
        str(path.relative_to(ROOT)): path.read_text()
        for path in paths
        if path.suffix in (".c", ".h", ".cpp", ".inc")
    }


def includes(tree, path):
    """The paths of the project's own headers, and the names of any others."""
    own_root = DEVICE if path.startswith(DEVICE) else path.split("/")[0]
    for name in re.findall(r'(?m)^\s*#\s*include\s*["<]([^">]+)', tree[path]):
        folders = [Path(path).parent, own_root, *INCLUDE_PATH]
        candidates = (os.path.normpath(f"{folder}/{name}") for folder in folders)
        yield next((candidate for candidate in candidates if candidate in tree), name)


def reached_from(tree, path, seen):
    for header in includes(tree, path):
        if header not in seen:
            seen.add(header)
            if header in tree and header != PLATFORM_TYPES:
                reached_from(tree, header, seen)
    return seen


def violations(tree):
    for path in tree:
        folder = next((folder for folder in MAY_INCLUDE if path.startswith(folder)), None)
        if folder is None:
            yield path, "is in no known folder"
            continue
        for header in includes(tree, path):
            if header in tree and not header.startswith((folder, *MAY_INCLUDE[folder])):
                yield path, header
        if folder in (*CORE, DEVICE):
            for header in filter(OPENSSL_OR_HEAP.fullmatch, reached_from(tree, path, set())):
                yield path, header


def test_no_folder_includes_what_it_may_not(tree):
    assert all(any(path.startswith(folder) for path in tree) for folder in MAY_INCLUDE)
    assert sorted(violations(tree)) == []


@pytest.mark.parametrize(
    ("path", "include", "found"),
    [
        ("src/field/planted.c", '"curve/curve.h"', "src/curve/curve.h"),
        ("src/curve/planted.c", "<stdlib.h>", "stdlib.h"),
        ("src/protocol/planted.c", "<openssl/evp.h>", "openssl/evp.h"),
        ("src/protocol/planted.c", "<tauec/context.h>", "openssl/types.h"),
        ("src/protocol/planted.c", '"api/context.h"', "src/api/context.h"),
        ("cli/keys/planted.c", '"../../provider/params.h"', "provider/params.h"),
        ("engine/planted.c", '"stock.h"', "provider/stock.h"),
        ("provider/ops/planted.c", '"api/key.h"', "src/api/key.h"),
        ("src/new/planted.c", "<stddef.h>", "is in no known folder"),
    ],
)
def test_a_planted_violation_is_found(tree, path, include, found):
    assert (path, found) in violations({path: f"#include {include}\n"} | tree)
