"""Addressing an e-mail and handing it to the server: the only network use in regreport."""

import os
from collections.abc import Iterable

Addresses = str | Iterable[str]


def setting(name: str) -> str:
    return os.environ.get(f"REGREPORT_SMTP_{name}", "").strip()
