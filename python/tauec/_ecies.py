"""The formats of ECIES."""

import functools
from typing import TypeAlias

from . import _native
from ._base import Buffer, Immutable

Option: TypeAlias = str | int | bool | Buffer

DEFAULT_PROFILE = "ieee1363a"


def _spelled(value: Option) -> str | Buffer:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else value


class Ecies(Immutable):
    """A profile with its options, checked once, to pass as `profile` for any number of messages.

    The options are those of docs/ecies.md, with underscores: `Ecies("hpke", kdf_info=b"app")`.
    """

    __slots__ = ()

    def __init__(self, profile: str = DEFAULT_PROFILE, **options: Option) -> None:
        spelled = {name.replace("_", "-"): _spelled(value) for name, value in options.items()}
        self._handle = _native.ecies_new({"profile": profile, **spelled})


_plain = functools.lru_cache(maxsize=64)(Ecies)


def format_of(profile: str | Ecies, options: dict[str, Option]) -> Ecies:
    if isinstance(profile, str):
        return Ecies(profile, **options) if options else _plain(profile)
    if options:
        raise TypeError("options go with a profile's name, or else inside the Ecies")
    return profile


def ecies_profiles() -> list[str]:
    """The names of the ECIES profiles."""
    return _native.ecies_profiles()
