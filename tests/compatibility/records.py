"""The interfaces that releases have promised to keep."""

from pathlib import Path


def released(name):
    """The files of that name from every release, joined."""
    return "".join(
        path.read_text() for path in sorted(Path(__file__).parent.glob(f"released/*/{name}"))
    )
