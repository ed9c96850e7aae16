"""The example receiver, which reads the clock."""

import time

from cli.running import Command, flip
from ieee1609.api import save
from model.ieee1609 import (
    HOUR,
    PAYLOAD,
    SECOND,
    START,
    Fields,
    explicit,
    group,
    header,
    implicit,
    message,
    permission,
)


def test_the_example_receiver(build_dir):
    now = START + int(time.time()) - 1767225600
    root = explicit(None, Fields(issue=[group()], start=now - HOUR))
    ca = explicit(root, Fields(issue=[group()], start=now - HOUR))
    car = implicit(ca, Fields(app=[permission(32)], start=now - HOUR))
    fresh, stale = (header(32, (now - age) * SECOND) for age in (0, 600))
    save(root=root, ca=ca, first=message(car, fresh), second=message(car, fresh, certs=[]))
    save(stale=message(car, stale), changed=flip(message(car, fresh), 10))

    example = Command(build_dir / "examples/ieee1609")
    good = f"{car.id.hex()}: {len(PAYLOAD)} bytes for PSID 32\n"
    assert example("root ca first second").decode() == good * 2
    result = example.run("root ca second stale changed")
    assert result.returncode == 1
    assert [line.split(": ")[1] for line in result.stdout.decode().splitlines()] == [
        "the signer's certificate is not known",
        "authentic, but not fresh",
        "the signature does not verify",
    ]
