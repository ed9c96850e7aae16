"""Threads, forks and the interpreter's exit."""

import contextlib
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import tauec
from tauec import ieee1609

from .support import NOW, Pki

# Keeps some threads inside the library.
BUSY = """
    import os, threading, time, tauec
    from tauec import ieee1609 as v2x

    key = tauec.PrivateKey.generate("P-256")
    fields = v2x.Fields(0, 99, "years", app_permissions=[v2x.Permission(32)])
    root = v2x.issue_explicit(key, None, key.public_key(), fields)
    receiver, message = v2x.Receiver([root]), v2x.sign(key, root, v2x.Header(32), b"ice")
    works = [
        lambda: receiver.verify_many([message, message[:-1]] * 20),
        lambda: key.decrypt(key.public_key().encrypt(bytearray(100_000))),
        lambda: tauec.generate_many("sect163k1", 50),
    ]

    def repeat(work):
        started.wait()
        while True:
            work()

    started = threading.Barrier(len(works) + 1)
    for work in works:
        threading.Thread(target=repeat, args=[work], daemon=True).start()
    started.wait()
    time.sleep(0.01)
"""


@contextlib.contextmanager
def meanwhile(action):
    """Repeats an action in another thread, which runs only when this one releases the GIL."""
    stop, interval = threading.Event(), sys.getswitchinterval()

    def repeat():
        while not stop.wait(0.0001):
            action()

    thread = threading.Thread(target=repeat)
    sys.setswitchinterval(1000)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.parametrize("name", ["generate", "sign", "verify", "exchange", "encrypt", "batch"])
def test_a_call_releases_the_gil(key, name):
    public, signature, turns = key.public_key(), key.sign(b""), []
    call = {
        "generate": lambda: tauec.PrivateKey.generate("sect283k1"),
        "sign": lambda: key.sign(b""),
        "verify": lambda: public.verify(signature, b""),
        "exchange": lambda: key.exchange(public),
        "encrypt": lambda: public.encrypt(b""),
        "batch": lambda: tauec.verify_many([(public, signature, b"")]),
    }[name]
    call()
    with meanwhile(lambda: turns.append(1)):
        turns.clear()
        assert any(call() == () or turns for _ in range(200_000))


def test_a_buffer_may_change_during_a_call(key):
    size = 1 << 20
    data, turns = bytearray(b"a" * size), []

    def rewrite():
        turns.append(1)
        data.clear()
        data.extend(b"ab"[len(turns) % 2 :][:1] * size)

    with meanwhile(rewrite):
        while len(turns) < 20:
            assert key.decrypt(key.public_key().encrypt(data)) in (b"a" * size, b"b" * size)


def test_an_object_may_be_initialised_again_during_a_call():
    pki, turns = Pki(), []
    receiver, messages = ieee1609.Receiver([pki.root]), [pki.message()] * 50

    def renew():
        turns.append(1)
        receiver.__init__()

    with meanwhile(renew):
        while len(turns) < 20:
            results = receiver.verify_many(messages, at=NOW)
            outcomes = {getattr(result, "code", None) or result.payload for result in results}
            assert outcomes in ({b"ice"}, {"ISSUER_UNKNOWN"})


def test_threads_share_keys_formats_and_a_receiver(key):
    """The receiver forgets each signer at once, so a verdict that pointed into it would change."""
    pki, public, profile = Pki(), key.public_key(), tauec.Ecies("sec1")
    receiver = ieee1609.Receiver([pki.root], capacity=1)

    def work(number):
        text = bytes([number]) * 20
        permission = ieee1609.Permission(32, text)
        region = ieee1609.Region("polygon", corners=(ieee1609.Location(number, 0),) * 3)
        message = pki.message(text, app_permissions=[permission], region=region)
        for _ in range(50):
            public.verify(key.sign(text), text)
            assert key.decrypt(public.encrypt(text, profile=profile), profile=profile) == text
            verified = receiver.verify(message, at=NOW)
            assert (verified.permission, verified.region) == (permission, region)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))


def test_daemon_threads_may_be_at_work_when_the_interpreter_exits(run):
    for _ in range(8):
        assert run(BUSY + "    print('end')") == "end\n"


def test_a_child_may_use_what_other_threads_were_using(run):
    program = """
    import signal, warnings
    warnings.simplefilter("ignore", DeprecationWarning)  # of forking with threads
    for _ in range(20):
        if os.fork() == 0:
            signal.alarm(60)
            results = [work() for work in works]
            os.write(1, b"%s %s\\n" % (results[0][0].payload, key.sign(b"").hex().encode()))
            os._exit(0)
        assert os.wait()[1] == 0
    """
    lines = run(BUSY + program).splitlines()
    assert len(set(lines)) == 20
    assert all(line.startswith("ice ") for line in lines)


def test_keys_serve_in_finalisers_and_exit_handlers(run):
    output = run("""
        import atexit, os

        class Last:
            def __call__(self, write=os.write):
                self.key.public_key().verify(self.key.sign(b""), b"")
                write(1, b"signed ")

            __del__ = __call__

        last = Last()
        atexit.register(last)
        import tauec
        last.key, last.cycle = tauec.PrivateKey.generate("K-163"), last
    """)
    assert output == "signed signed "


def test_a_thread_with_a_small_stack(run):
    output = run("""
        import threading, tauec

        def work():
            key = tauec.PrivateKey.generate("sect571r1")
            print(tauec.verify_many([(key.public_key(), key.sign(b""), b"")] * 200).count(True))

        threading.stack_size(65536)
        threading.Thread(target=work).start()
    """)
    assert output == "200\n"


def test_a_bad_setting_fails_the_import(run):
    program = """
        try:
            import tauec
        except ImportError as error:
            print(error.__cause__ or error)
    """
    assert "TAUEC_KEY_TABLES must be" in run(program, env=os.environ | {"TAUEC_KEY_TABLES": "lots"})


def test_a_second_interpreter_leaves_the_first_its_exceptions(run):
    pytest.importorskip("_testcapi")
    output = run("""
        import _testcapi, tauec

        _testcapi.run_in_subinterp("try: import tauec\\nexcept ImportError: print('refused')")
        try:
            tauec.find_curve("none")
        except tauec.UnsupportedAlgorithm:
            print("caught")
    """)
    assert output == "refused\ncaught\n"
