"""Nothing that Python code does to the package may crash the interpreter."""

import contextlib
import copy
import gc
import inspect
import itertools
import random
import sys

import pytest

import tauec
from tauec import PrivateKey, ecqv, icnr, ieee1609, zigbee

from .support import NOW, Pki

CLASSES = [
    tauec.PrivateKey,
    tauec.PublicKey,
    tauec.Authority,
    tauec.Ecies,
    ecqv.Certificate,
    zigbee.Certificate,
    zigbee.KeyEstablishment,
    ieee1609.Certificate,
    ieee1609.Receiver,
]
REFUSALS = tauec.Error, TypeError, ValueError, AttributeError, OverflowError


def test_an_instance_that_was_never_initialised_is_refused(key):
    empty = object.__new__(tauec.PublicKey)
    for use in empty.to_bytes, lambda: key.exchange(empty), lambda: tauec.Authority(empty):
        with pytest.raises(TypeError, match=r"initialised tauec\.PublicKey"):
            use()
    with pytest.raises(TypeError, match="generate"):
        PrivateKey()


def test_an_object_cannot_pass_for_another_kind(key):
    disguised = key.public_key()
    disguised.__class__ = PrivateKey
    with pytest.raises(TypeError, match=r"initialised tauec\.PrivateKey"):
        disguised.sign(b"")


def test_a_name_is_not_cut_at_a_null(key):
    with pytest.raises(ValueError, match="null"):
        key.sign(b"", hash="SHA1\0-256")


def test_a_subclass_cannot_lie_about_its_length(key):
    class Long(bytes):
        def __len__(self):
            return 1 << 40

    key.public_key().verify(key.sign(Long(b"text")), b"text")


def test_a_batch_may_be_emptied_while_it_is_read(key):
    class Saboteur:
        @property
        def _handle(self):
            item.clear()
            return key.public_key()._handle

    item = [Saboteur(), bytearray(key.sign(b"text")), bytearray(b"text")]
    assert tauec.verify_many([item]) == [True]


def valid_calls():
    """A call that succeeds, for nearly every function."""
    ca, key, ephemeral = tauec.generate_many("sect163k1", 3)
    pub, authority, signature = key.public_key(), tauec.Authority(ca.public_key()), key.sign(b"m")
    request = icnr.request(key)
    response = icnr.issue(ca, request, b"id")
    holder, file = icnr.accept(authority, key, response)
    compact = icnr.read_certificate(authority, file)
    icnr_signed = authority, compact, icnr.sign(authority, holder, compact, b"m"), b"m"
    draft = zigbee.draft(1, subject=bytes(8), issuer=bytes(8))
    data, r = zigbee.issue(ca, pub, draft)
    meter = zigbee.Certificate(data)
    ecqv_signed = authority, meter, ecqv.accept(authority, key, meter, r).sign(b"m"), b"m"
    pki, box = Pki(), PrivateKey.generate("P-256")
    region = ieee1609.Region("countries", countries=[ieee1609.Country(1, subregions=[(1, [2])])])
    car, certificate = pki.enrol(
        box.public_key(), region=region, id=ieee1609.LinkageId(1, bytes(9))
    )
    ranges = [ieee1609.Range(1, b"v", b"m"), ieee1609.Range(2, opaque=[b"o"])]
    fields = certificate.fields._replace(request_permissions=[ieee1609.Group(ranges)])
    header = ieee1609.Header(32, NOW, None, ieee1609.Position(1, 2, 3))
    message, receiver = ieee1609.sign(car, certificate, header, b"m"), ieee1609.Receiver([pki.root])

    def establish(key, own, ephemeral, peer, peer_ephemeral, tag):
        side = zigbee.KeyEstablishment(
            authority,
            "initiator",
            key=key,
            certificate=own,
            ephemeral=ephemeral,
            peer_certificate=peer,
            peer_ephemeral=peer_ephemeral,
        )
        with contextlib.suppress(tauec.InvalidTag):
            side.confirm(tag)

    def revoke(first, second, i, j):
        ieee1609.Receiver().revoke_linkage(
            first, second, first_period=i, last_period=i, last_index=j
        )

    return [
        (PrivateKey.from_bytes, "K-163", key.to_bytes()),
        (PrivateKey.from_der, key.to_der(), None),
        (tauec.PublicKey.from_bytes, key.curve, pub.to_bytes()),
        (tauec.PublicKey.from_pem, pub.to_pem()),
        (PrivateKey.sign, key, b"m"),
        (PrivateKey.exchange, key, pub),
        (PrivateKey.exchange_mqv, key, ephemeral, pub, pub),
        (PrivateKey.decrypt, key, pub.encrypt(b"m")),
        (tauec.PublicKey.verify, pub, signature, b"m"),
        (lambda profile, value: pub.encrypt(b"m", profile=profile, kdf_info=value), "sec1", b"i"),
        (lambda value: tauec.Ecies(cipher=value), "xor-kdf"),
        (tauec.signature_to_raw, "K-163", signature),
        (tauec.generate_many, "K-163", 2),
        (tauec.sign_many, [(key, b"m")]),
        (tauec.verify_many, [(pub, signature, b"m")]),
        (tauec.exchange_many, [(key, pub)]),
        (icnr.issue, ca, request, b"id"),
        (icnr.issue_many, ca, [(request, b"id")]),
        (icnr.accept, authority, key, response),
        (icnr.read_certificate, authority, file),
        (icnr.extract, authority, compact),
        (icnr.sign_many, [(authority, holder, compact, b"m")]),
        (icnr.verify, *icnr_signed),
        (icnr.verify_many, [icnr_signed]),
        (ecqv.Certificate, "K-163", data, data[:22]),
        (ecqv.issue, ca, pub, b"a", b"z"),
        (ecqv.issue_many, ca, [(pub, b"a", b"z")]),
        (ecqv.accept, authority, key, meter, r),
        (ecqv.verify, *ecqv_signed),
        (ecqv.verify_many, [ecqv_signed]),
        (zigbee.Certificate, data),
        (zigbee.issue, ca, pub, draft),
        (zigbee.issue_many, ca, [(pub, draft)]),
        (establish, key, data, ephemeral, data, pub, bytes(16)),
        (lambda data: ieee1609.Certificate(data).fields, certificate.to_bytes()),
        (ieee1609.read_message, message),
        (ieee1609.sign, car, certificate, header, b"m"),
        (ieee1609.issue_explicit, pki.key, pki.root, car.public_key(), fields),
        (ieee1609.issue_implicit, pki.key, pki.root, car.public_key(), certificate.fields),
        (ieee1609.expand, box, bytes(16), 1, 2),
        (ieee1609.encrypt, [certificate, box.public_key()], b"m"),
        (ieee1609.decrypt, box, certificate, ieee1609.encrypt([certificate], b"m")),
        (
            lambda r, messages, at: ieee1609.Receiver.verify_many(r, messages, at=at),
            receiver,
            [message],
            NOW,
        ),
        (ieee1609.Receiver.extract, receiver, certificate),
        (ieee1609.Receiver.trust, ieee1609.Receiver(), certificate, car.public_key()),
        (ieee1609.Receiver.revoke, ieee1609.Receiver(), bytes(8)),
        (revoke, (b"id", bytes(16)), (b"id", bytes(16)), 1, 2),
    ]


def spoiled(value, wrong, rng):
    """The value with each part in turn replaced by each wrong one, cut short or changed."""
    yield from wrong
    if isinstance(value, bytes) and value:
        for at in rng.choices(range(len(value)), k=30):
            yield value[:at]
            yield value[:at] + rng.randbytes(1) + value[at + 1 :]
    if isinstance(value, list | tuple):
        rebuild = getattr(value, "_make", type(value))
        for i, part in enumerate(value):
            for other in spoiled(part, wrong, rng):
                yield rebuild([*value[:i], other, *value[i + 1 :]])


def test_any_argument_may_be_anything():
    released = memoryview(b"gone")
    released.release()
    keys = [PrivateKey.generate(curve) for curve in ("ipsec3", "sect571k1", "P-384")]
    wrong = [
        *(
            None,
            True,
            -1,
            300,
            1 << 64,
            0.5,
            "",
            "\ud800",
            b"",
            b"\xff" * 9000,
            released,
            (),
            [None],
        ),
        *keys,
        *(key.public_key() for key in keys),
        *map(object.__new__, CLASSES),
    ]
    rng = random.Random(1)
    for function, *arguments in valid_calls():
        function(*arguments)
        refusals = 0
        for i, argument in enumerate(arguments):
            for other in spoiled(argument, wrong, rng):
                try:
                    function(*arguments[:i], other, *arguments[i + 1 :])
                except REFUSALS:
                    refusals += 1
        assert refusals > 0, function


@pytest.mark.parametrize("kind", CLASSES, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_every_method_refuses_an_empty_instance(kind):
    members = inspect.getmembers(kind, lambda m: inspect.isfunction(m) or isinstance(m, property))
    for (name, _), count in itertools.product(members, range(4)):
        if not name.startswith("_"):
            with pytest.raises((TypeError, AttributeError)):
                getattr(object.__new__(kind), name)(*[b""] * count)


def test_a_receiver_cannot_be_copied():
    with pytest.raises(TypeError, match="Receiver"):
        copy.copy(ieee1609.Receiver())


def test_calls_leak_no_python_objects():
    calls = valid_calls()

    def blocks_after(rounds):
        for function, *arguments in calls * rounds:
            function(*arguments)
            with contextlib.suppress(*REFUSALS):
                function(*arguments[:-1], b"junk")
        sys._clear_type_cache()  # it keeps the names of attributes
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(10)
    assert blocks_after(100) - before < 100
