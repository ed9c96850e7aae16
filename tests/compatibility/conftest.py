from cli.conftest import folder, tauec  # noqa: F401
