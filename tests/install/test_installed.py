"""An installed tree works wherever it is, without the checkout or the build."""

import os
import re
from pathlib import Path

import pytest

from cli.running import Command

CONSUMER = Path(__file__).parent / "consumer"


def assert_runs(tool, program, shared):
    assert Command(program)("") == b"TAUEC_OK\n"
    assert (b"[libtauec.so.0]" in tool("readelf")("--dynamic", program)) == shared


def test_nothing_refers_to_where_it_was_built(tool, prefix, libdir, source_dir):
    for path in [*libdir.glob("pkgconfig/*"), *libdir.glob("cmake/tauec/*")]:
        assert str(source_dir) not in path.read_text()
    for path in [prefix / "bin/tauec", *libdir.rglob("*.so")]:
        assert bytes(source_dir) not in tool("readelf")("--dynamic", path)


def test_the_command(prefix):
    assert b"BEGIN PRIVATE KEY" in Command(prefix / "bin/tauec")("keygen --curve K-283")


def test_the_provider(tool, libdir):
    environment = os.environ | {"OPENSSL_MODULES": str(libdir / "ossl-modules")}
    line = "list -signature-algorithms -provider default -provider tauec"
    assert b"@ tauec" in tool("openssl")(line, env=environment)


def test_the_configuration_loads_the_provider(tool, install, tmp_path):
    configuration = install(tmp_path / "a prefix") / "share/tauec/openssl.cnf"
    environment = os.environ | {"OPENSSL_CONF": str(configuration)}
    assert b"@ tauec" in tool("openssl")("list -signature-algorithms", env=environment)


@pytest.mark.usefixtures("engines_dir")
def test_the_engine(tool, libdir):
    environment = os.environ | {"OPENSSL_ENGINES": str(libdir / "engines-3")}
    assert b"[ available ]" in tool("openssl")("engine -t tauec", env=environment)


def test_the_manual_page_has_every_option(tool, prefix):
    result = tool("groff").run("-man -ww -Tascii -P-cbou", prefix / "share/man/man1/tauec.1")
    assert (result.returncode, result.stderr) == (0, b"")
    section = result.stdout.split(b"   cert accept\n")[1].split(b"   cert extract\n")[0]
    options = re.findall(rb"--[a-z-]+", Command(prefix / "bin/tauec")("cert accept --help"))
    assert set(options) == set(re.findall(rb"--[a-z-]+", section))


@pytest.mark.parametrize("shared", [True, False], ids=["shared", "static"])
@pytest.mark.parametrize(("compiler", "source"), [("cc", "main.c"), ("c++", "main.cpp")])
def test_pkg_config(tool, libdir, compiler, source, shared):
    environment = os.environ | {"PKG_CONFIG_PATH": str(libdir / "pkgconfig")}
    query = "--cflags --libs tauec" if shared else "--cflags --libs --static tauec"
    flags = tool("pkg-config")(query, env=environment).decode()
    if not shared:
        flags = flags.replace("-ltauec", "-Wl,-Bstatic -ltauec -Wl,-Bdynamic")
    strict = "-Wall -Wextra -Wpedantic -Werror"
    tool(compiler)(f"{strict} '{CONSUMER / source}' -o app {flags} '-Wl,-rpath,{libdir}'")
    assert_runs(tool, "./app", shared)


def test_find_package(tool, prefix):
    tool("cmake")("-G Ninja -B build -S", CONSUMER, f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake")("--build build")
    for language in ["c", "cpp"]:
        assert_runs(tool, f"build/{language}_tauec", shared=True)
        assert_runs(tool, f"build/{language}_tauec_static", shared=False)


def test_the_examples(tool, prefix):
    examples = prefix / "share/doc/tauec/examples"
    tool("cmake")("-G Ninja -B build -S", examples, f"-DCMAKE_PREFIX_PATH={prefix}")
    tool("cmake")("--build build")
    assert b"0 tests failed out of 3" in tool("ctest")("--test-dir build")


def test_the_stripped_library_is_under_6_mb(tool, libdir):
    tool("strip")("-o stripped", libdir / "libtauec.so")
    assert Path("stripped").stat().st_size < 6e6
