"""The series applies to each version of OpenSSL, and what it touches compiles.

tests/full/patched-openssl builds the whole of OpenSSL and runs it.
"""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
APPLY = ROOT / "patches/apply"
SERIES = sorted(ROOT.glob("patches/series/*.patch"))
TOUCHED = sorted({n for p in SERIES for n in re.findall(r"(?m)^\+\+\+ b/(.*)", p.read_text())})
TOUCHED_EC = [name for name in TOUCHED if re.fullmatch(r"crypto/ec/.*\.c", name)]
UNITS = "crypto/ec/tauec/units"
INCLUDES = ["-I.", "-Iinclude", "-Iproviders/common/include", "-Icrypto/ec/tauec"]


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, text=True, capture_output=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def contents(tree):
    return {name: (tree / name).read_text() for name in TOUCHED}


def copy_touched(source, target):
    for name in [*TOUCHED, "VERSION.dat"]:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target / name)


@pytest.fixture(scope="module", params=["3.0", "3.5"])
def source(request):
    for tool in ["git", "perl", "make", "cc"]:
        if shutil.which(tool) is None:
            pytest.skip(f"{tool} is not installed")
    command = [ROOT / "scripts/openssl-source", request.param]
    fetched = subprocess.run(command, text=True, capture_output=True)
    if fetched.returncode != 0:
        pytest.skip(f"OpenSSL {request.param} could not be fetched: {fetched.stderr[-200:]}")
    return Path(fetched.stdout.strip())


@pytest.fixture(scope="module")
def tree(source, tmp_path_factory):
    """A patched copy inside an unrelated repository, configured for crypto/ec alone."""
    outer = tmp_path_factory.mktemp("outer")
    run("git", "init", outer)
    tree = outer / "openssl"
    unneeded = shutil.ignore_patterns("test", "doc", "fuzz", "demos", "ssl", "apps", "debian")
    shutil.copytree(source, tree, ignore=unneeded)
    run(APPLY, tree)
    top = tree / "build.info"
    top.write_text("SUBDIRS=crypto/ec\n" + re.sub(r"(?m)^ *SUBDIRS=.*", "", top.read_text()))
    run("perl", "Configure", "--strict-warnings", "no-asm", "no-shared", "-O0", cwd=tree)
    run("make", "build_generated", cwd=tree)
    yield tree
    shutil.rmtree(outer)


def test_git_am_gives_what_the_script_gives(source, tree, tmp_path):
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    copy_touched(source, tmp_path)
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "OpenSSL")
    run(*git, "am", "--no-gpg-sign", *SERIES)
    assert contents(tmp_path) == contents(tree) != contents(source)


def test_touched_files_compile_with_strict_warnings(tree):
    objects = [f"crypto/ec/libcrypto-lib-{Path(name).stem}.o" for name in TOUCHED_EC]
    objects += [f"{UNITS}/libcrypto-lib-tauec_{name}.o" for name in ["hooks", "api_lazy_table"]]
    run("make", *objects, cwd=tree)
    run("cc", "-fsyntax-only", "-Wall", "-Werror", *INCLUDES, "crypto/init.c", cwd=tree)


def test_the_fips_module_sees_no_change(source, tree):
    def preprocessed(path):
        flags = ["-DFIPS_MODULE", "-DOPENSSL_NO_FILENAMES", "-DNDEBUG", "-Icrypto/ec", *INCLUDES]
        return run("cc", "-E", "-P", *flags, path, cwd=tree).split()

    for name in TOUCHED_EC:
        assert preprocessed(tree / name) == preprocessed(source / name), name
    assert "libfips" not in (tree / "crypto/ec/tauec/build.info").read_text()


@pytest.mark.parametrize("source", ["3.5"], indirect=True)
class TestScript:
    @pytest.mark.parametrize("compiler", ["gcc", "clang"])
    def test_back_ends_need_no_flags(self, tree, compiler):
        if shutil.which(compiler) is None:
            pytest.skip(f"{compiler} is not installed")
        units = [f"tauec_gf2m_113_9_{backend}.c" for backend in ["pclmul", "vpclmul", "pmull"]]
        run(compiler, "-c", "-Wall", "-Werror", "-I..", *units, cwd=tree / UNITS)

    def test_a_second_run_only_removes_stale_files(self, tree):
        def dates():
            return {path: path.stat().st_mtime_ns for path in tree.glob("crypto/**/*.[ch]")}

        before = dates()
        (tree / UNITS / "stale.c").touch()
        run(APPLY, tree)
        assert dates() == before

    def test_a_tree_that_does_not_fit_is_left_alone(self, source, tmp_path):
        copy_touched(source, tmp_path)
        (tmp_path / "crypto/ec/ecdsa_ossl.c").write_text("/* something else */\n")
        before = contents(tmp_path)
        result = subprocess.run([APPLY, tmp_path], text=True, capture_output=True)
        assert result.returncode == 1 and "does not apply" in result.stderr
        assert contents(tmp_path) == before and not (tmp_path / "crypto/ec/tauec").exists()


def test_a_folder_that_is_not_openssl_is_refused(tmp_path):
    result = subprocess.run([APPLY, tmp_path], text=True, capture_output=True)
    assert result.returncode == 2 and "not the source of OpenSSL" in result.stderr
    assert not list(tmp_path.iterdir())
