"""The package has the names and parameters that its releases have recorded."""

import inspect

import tauec
from compatibility.records import released


def parameters(function):
    """As in a `def`, without the types."""
    listed = inspect.signature(function).parameters.values()
    return str(inspect.Signature([p.replace(annotation=p.empty) for p in listed]))


def interface(name, item):
    if inspect.ismodule(item):
        members = item.__all__
    elif inspect.isclass(item) and item.__module__.startswith("tauec"):
        own = {
            member for base in item.__mro__ if "tauec" in base.__module__ for member in vars(base)
        }
        members = [member for member in own if member == "__init__" or member[0] != "_"]
    else:
        members = []
    is_function = inspect.isfunction(item) or inspect.ismethod(item)
    yield name + (parameters(item) if is_function else "")
    for member in members:
        yield from interface(f"{name}.{member}", getattr(item, member))


def test_the_interface_is_the_released_one():
    assert sorted(interface("tauec", tauec)) == sorted(released("python.txt").splitlines())
