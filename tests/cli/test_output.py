"""Files are written whole or not at all, secrets stay private, and terminals get only text."""

import fcntl
import os
import pty
import resource
import signal
import stat
import struct
import subprocess
import termios
from pathlib import Path

import pytest

from cli.running import Command, der_of, program, read, snapshot, write

pytestmark = pytest.mark.usefixtures("samples")

SIGN = "sign --deterministic --key key.pem --in message"
WRITES_SECRET = [
    "keygen --curve P-256 --out",
    "derive --key key.pem --peer ca.pub --out",
    "cert request --curve P-256 --out new.req --secret",
    "cert accept --ca ca.pub --secret alice.secret --response alice.resp --out new.cert --key-out",
]


def mode(name):
    return stat.S_IMODE(Path(name).stat().st_mode)


@pytest.fixture
def terminal():
    """The two ends of a pseudo-terminal: the user's, and the program's."""
    ends = pty.openpty()
    yield ends
    for end in ends:
        os.close(end)


@pytest.mark.parametrize("line", WRITES_SECRET)
def test_secrets_are_private_and_replace_nothing_unasked(tauec, line):
    tauec(f"{line} new", umask=0)
    assert mode("new") == 0o600
    write("old", "precious")
    assert "already exists" in tauec.fails(f"{line} old")
    tauec(f"{line} old --force")
    assert mode("old") == 0o600 and read("old") != b"precious"


def test_public_files_follow_the_umask_or_keep_their_mode(tauec):
    tauec(f"{SIGN} --out new", umask=0o027)
    assert mode("new") == 0o640
    tauec(f"{SIGN} --out new", umask=0)
    assert mode("new") == 0o640


def test_slips_of_the_hand_destroy_nothing(tauec):
    write("key.der", der_of(read("key.pem")))
    assert "is also an input" in tauec.fails(f"{SIGN} --out ./message")
    assert "is also an input" in tauec.fails("pubkey --key key.der --out key.der")
    assert "hold a private key" in tauec.fails(f"{SIGN} --out ca.pem")
    assert "same file" in tauec.fails("keygen --curve P-256 --out new --pub-out ./new --force")


@pytest.mark.parametrize(
    "line",
    [
        "ec -in key.pem -outform DER",
        "pkcs8 -topk8 -nocrypt -in key.pem -outform DER",
        "pkcs8 -topk8 -passout pass:x -in key.pem -outform DER",
        "pkcs12 -export -nocerts -passout pass:x -inkey key.pem",
    ],
)
def test_a_binary_key_is_not_replaced_unasked(tauec, openssl, line):
    write("old", openssl(line))
    assert "hold a private key" in tauec.fails(f"{SIGN} --out old")


def test_a_bare_secret_is_known_by_its_mode(tauec):
    tauec("derive --key key.pem --peer ca.pub --encoding hex --out old")
    assert "a secret" in tauec.fails(f"{SIGN} --out old", umask=0o022)
    Path("temporary").touch(0o600)
    for _ in range(2):
        tauec(f"{SIGN} --out temporary", umask=0o022)


@pytest.mark.parametrize("path", ["absent/pub", "absent/", ".", "/dev/full", "''"])
def test_no_file_appears_unless_all_do(tauec, path):
    assert "cannot write" in tauec.fails(f"keygen --curve P-256 --out new --pub-out {path}")


def test_a_failed_write_keeps_the_old_file(tauec):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    assert "File too large" in tauec.fails(f"{SIGN} --out alice.sig", preexec_fn=limit_file_size)


@pytest.mark.parametrize("line", [SIGN, "curves", "--help", "cert show --cert alice.cert"])
def test_a_full_disk_is_reported(tauec, line):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in tauec.fails(line, stdout=full)


@pytest.fixture
def in_namespace(tauec):
    """The start of a command line that runs tauec after a mount which only it sees."""
    if Command("unshare").run("--mount true").returncode != 0:
        pytest.skip("mounting needs root")
    return lambda mount: ["unshare", "--mount", "sh", "-ec", f'{mount}; exec "$@"', "-", tauec.path]


def interrupt(command, number):
    """Returns the modes of the files that there were under way and not before."""

    def restore_signal():
        if number != signal.SIGKILL:
            signal.signal(number, signal.SIG_DFL)

    before = snapshot()
    with subprocess.Popen(
        [*command, "encrypt", "--key", "pub.pem", "--out", "new"],
        stdin=subprocess.PIPE,
        preexec_fn=restore_signal,
    ) as process:
        process.stdin.write(bytes(2 << 20))  # more than a pipe holds, so the command is under way
        process.stdin.flush()
        modes = [mode(path) for path in snapshot().keys() - before.keys()]
        process.send_signal(number)
        assert process.wait() == -number
    assert snapshot() == before
    return modes


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interruption_leaves_nothing(tauec, number):
    assert interrupt([tauec.path], number) == []


def test_without_unnamed_files_the_temporary_one_is_private(in_namespace):
    """Only the process's own list of descriptors is hidden, since a sanitizer needs the rest."""
    command = in_namespace("mount -t tmpfs none /proc/$$/fd")
    assert interrupt(command, signal.SIGTERM) == [0o600]
    for _ in range(2):
        subprocess.run([*command, *SIGN.split(), "--out", "new"], check=True, umask=0o022)
        assert (read("new"), mode("new")) == (read("sig"), 0o644)


@pytest.mark.parametrize("target", ["alice.sig", "absent", "folder/link"])
def test_links_are_written_through(tauec, target):
    Path("folder").mkdir()
    Path("folder/link").symlink_to("../absent")
    Path("link").symlink_to(target)
    tauec(f"{SIGN} --out link")
    assert Path("link").is_symlink() and Path("folder/link").is_symlink()
    assert read("link") == read("sig")


@pytest.mark.parametrize("target", ["link", "absent/file"])
def test_a_link_that_leads_nowhere_stays(tauec, target):
    Path("link").symlink_to(target)
    assert "cannot write link" in tauec.fails(f"{SIGN} --out link")
    assert Path("link").is_symlink()


def owners(name):
    return Path(name).stat().st_uid, Path(name).stat().st_gid


@pytest.fixture
def theirs():
    """A file of another user's."""
    if os.geteuid() != 0:
        pytest.skip("giving a file away needs root")
    write("theirs", "old" * 100)
    os.chown("theirs", 33, 34)
    Path("theirs").chmod(0o664)


@pytest.mark.usefixtures("theirs")
def test_a_replaced_file_keeps_its_owner(tauec):
    tauec(f"{SIGN} --out theirs")
    assert (owners("theirs"), mode("theirs"), read("theirs")) == ((33, 34), 0o664, read("sig"))
    tauec("keygen --curve P-256 --out theirs --force")
    assert (owners("theirs"), mode("theirs")) == ((33, 34), 0o600)


@pytest.mark.usefixtures("theirs")
def test_the_owner_is_kept_without_the_right_to_change_owners(tauec):
    Command(program("setpriv"))("--bounding-set -chown", *tauec.argv(f"{SIGN} --out theirs"))
    assert (owners("theirs"), mode("theirs"), read("theirs")) == ((33, 34), 0o664, read("sig"))


@pytest.mark.usefixtures("theirs")
def test_a_stranger_in_a_shared_folder_is_not_given_the_output(tauec):
    Path().chmod(0o1777)
    tauec(f"{SIGN} --out theirs", umask=0o077)
    assert (owners("theirs"), mode("theirs")) == (owners("sig"), 0o600)


def test_a_replaced_file_keeps_its_access_control_list(tauec):
    owner, user, group, mask, other, nobody = 1, 2, 4, 16, 32, 2**32 - 1
    entries = [(owner, 6, nobody), (user, 4, 33), (group, 0, nobody), (mask, 4, nobody)]
    acl = b"\2\0\0\0" + b"".join(struct.pack("<HHI", *e) for e in [*entries, (other, 0, nobody)])
    try:
        os.setxattr("alice.sig", "system.posix_acl_access", acl)
    except OSError:
        pytest.skip("this file system has no access control lists")
    tauec(f"{SIGN} --out alice.sig")
    assert os.getxattr("alice.sig", "system.posix_acl_access") == acl


def test_a_bind_mount_is_overwritten(tauec, in_namespace):
    command, message = in_namespace("mount --bind real mounted"), bytes(range(256)) * 1000
    write("real", "old" * 100_000)
    write("mounted", "")
    write("sealed", tauec("encrypt --key pub.pem", input=message))
    before = snapshot()
    decrypt = ["decrypt", "--key", "key.pem", "--in", "sealed", "--out", "mounted"]
    subprocess.run([*command, *decrypt], check=True)
    assert snapshot() == before | {Path("real"): message}
    subprocess.run([*command, "keygen", "--curve=P-256", "--out=mounted", "--force"], check=True)
    assert mode("real") == 0o600 and b"PRIVATE KEY" in read("real")


@pytest.mark.parametrize("line", ["encrypt --key pub.pem", "decrypt --key key.pem"])
@pytest.mark.parametrize("options", ["--in message", "--in message --out message --force", ""])
def test_no_stream_is_appended_to_its_own_input(tauec, line, options):
    with Path("message").open("rb") as source, Path("message").open("ab") as same:
        assert "being read" in tauec.fails(f"{line} {options}", stdin=source, stdout=same)


def test_a_file_that_has_been_read_may_be_appended_to(tauec):
    key = read("key.pem")
    with Path("key.pem").open("ab") as same:
        tauec("pubkey --key key.pem", stdout=same)
    assert read("key.pem") == key + read("pub.pem")


def test_standard_output_by_name_is_appended_to(tauec):
    write("log", b"before")
    with Path("log").open("ab") as log:
        tauec(f"{SIGN} --out /dev/stdout", stdout=log)
    assert read("log") == b"before" + read("sig")


def test_a_secret_redirected_to_a_readable_file_gets_a_warning(tauec):
    with Path("new").open("wb") as file:
        Path("new").chmod(0o644)
        assert b"others can read" in tauec.run("keygen --curve P-256", stdout=file).stderr


def test_a_warning_never_lands_in_a_key(tauec):
    tauec("keygen --curve K-163 --out new", preexec_fn=lambda: os.close(2))
    assert read("new").endswith(b"-----END PRIVATE KEY-----\n")


@pytest.mark.parametrize("line", [SIGN, "derive --key key.pem --peer ca.pub"])
def test_a_terminal_gets_only_text(tauec, terminal, line):
    user, program = terminal
    assert "--encoding hex" in tauec.fails(line, stdout=program)
    assert "terminal" in tauec.fails(f"{line} --out {os.ttyname(program)}")
    tauec(f"{line} --encoding hex", stdout=program)
    assert os.read(user, 16).decode() == tauec(line).hex()[:16]


@pytest.mark.parametrize("message", [b"\x9b31m", b"\x1b[31m", b"\xc2\x9b", b"\xff\xfe", b"\xc3a"])
def test_a_terminal_gets_a_decrypted_message_only_if_it_is_text(tauec, terminal, message):
    user, program = terminal
    line = "decrypt --key key.pem --in sealed"
    write("sealed", tauec("encrypt --key pub.pem", input=message))
    assert "terminal" in tauec.fails(line, stdout=program)
    write("sealed", tauec("encrypt --key pub.pem", input="Zoë €".encode()))
    tauec(line, stdout=program)
    assert os.read(user, 100).decode() == "Zoë €"


def test_a_pass_phrase_is_asked_for_on_the_terminal(tauec, openssl, terminal):
    user, program = terminal
    openssl("pkey -in key.pem -aes128 -passout pass:secret -out locked")
    with subprocess.Popen(
        tauec.argv("pubkey --key locked"),
        stdout=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(program, termios.TIOCSCTTY, 0),
    ) as process:
        assert os.read(user, 100).startswith(b"Pass phrase")
        os.write(user, b"secret\n")
        assert process.stdout.read() == read("pub.pem")
