"""Programs and scripts that were written for a release must go on working.

Each folder of released/ lists what that release added. Together they must be complete, so a new
function, constant or option fails here until the next release's folder has it.
"""

import os
import re
import subprocess

import pytest

from cli.running import program
from compatibility.records import released


def functions_in(declarations):
    return set(re.findall(r"(?m)^(?!typedef)\w.*?\b(tauec_\w+)\(", declarations))


API = released("api.txt")
FUNCTIONS = functions_in(API)
NOT_CONSTANTS = {"TAUEC_API", "TAUEC_MUST_USE", "TAUEC_BEGIN_DECLS", "TAUEC_END_DECLS"}


@pytest.fixture
def link(source_dir, lib_dir):
    """Declares an API again after today's headers, where C allows only the same types, and links
    each of its functions from the shared library."""

    def run(api):
        source = f"""
            #include <tauec/tauec.h>
            #define CONSTANT(name, value) _Static_assert((name) == (value), #name)
            {api}
            void *functions[] = {{{", ".join(FUNCTIONS)}}};
            int main(void) {{ return 0; }}
        """
        command = [program(os.environ.get("CC", "cc")), f"-I{source_dir}/include", "-xc", "-"]
        command += [f"-L{lib_dir}", "-l:libtauec.so.0", "-Wl,--allow-shlib-undefined"]
        return subprocess.run(command, input=source, capture_output=True, text=True)

    return run


def test_released_functions_and_constants_are_unchanged(link):
    result = link(API)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("TAUEC_SIG_RAW, 1", "TAUEC_SIG_RAW, 2"),
        ("tauec_curve_at(size_t)", "tauec_curve_at(int)"),
    ],
)
def test_a_planted_change_is_found(link, old, new):
    result = link(API.replace(old, new))
    assert result.returncode != 0 and re.match(r"\w+", old)[0] in result.stderr


def test_the_shared_library_has_the_released_name_and_symbols(lib_dir):
    listing = subprocess.check_output(
        [program("objdump"), "-pT", lib_dir / "libtauec.so"], text=True
    )
    assert re.findall(r"SONAME +(\S+)", listing) == ["libtauec.so.0"]
    assert set(re.findall(r"(?m)\.text.* (tauec_\w+)$", listing)) == FUNCTIONS


def test_every_constant_is_listed(source_dir):
    headers = "".join(path.read_text() for path in (source_dir / "include/tauec").iterdir())
    names = re.findall(r"(?m)^(?:#define| {3}) (TAUEC_\w+) +[^\s/]", headers)
    assert set(names) - NOT_CONSTANTS == set(re.findall(r"CONSTANT\((\w+)", API))


def test_the_device_library_has_the_released_functions(source_dir):
    header, declarations = source_dir / "include/tauec/device.h", released("device.txt")
    assert functions_in(header.read_text()) == functions_in(declarations)
    command = [program(os.environ.get("CC", "cc")), f"-I{source_dir}/include", "-fsyntax-only"]
    subprocess.run(
        [*command, "-include", header, "-xc", "-"], input=declarations.encode(), check=True
    )


def options_of(tauec, command=""):
    """A line for each option of each command, with the word VALUE if it takes one."""
    text = tauec(command + " --help").decode()
    if commands := re.search(r"(?s)\nCommands:\n(.*?)\n\n", text):
        for name in re.findall(r"(?m)^  (\S+)", commands[1]):
            yield from options_of(tauec, f"{command} {name}".strip())
    for option, value in re.findall(r"(?m)^  (--[-\w]+)( [A-Z])?", text):
        yield f"{command} {option}{' VALUE' * bool(value)}"


def test_the_command_has_the_released_options(tauec):
    assert sorted(options_of(tauec)) == sorted(released("options.txt").splitlines())
