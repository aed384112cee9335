"""From a message and its addresses to the server, or to a file."""

import logging
from collections.abc import Callable, Sequence
from email.message import EmailMessage
from pathlib import Path

from regreport.files import PathLike, check_outputs, write_outputs
from regreport.sending import Addresses
from regreport.sending.envelope import NO_SENDER, Envelope
from regreport.sending.smtp import Server

log = logging.getLogger(__name__)


def send(
    compose: Callable[[], EmailMessage],
    to: Addresses,
    *,
    cc: Addresses = (),
    bcc: Addresses = (),
    sender: str | None = None,
    dry_run: PathLike | None = None,
    inputs: Sequence[Path] = (),
) -> list[str]:
    """Returns the recipients. `compose` is slow, so it waits until the settings and addresses have proved right."""
    envelope = Envelope.of(sender, to, cc, bcc)
    if dry_run:
        write_outputs(check_outputs([dry_run], inputs, [".eml"]), lambda _: envelope.addressed(compose()))
        if not envelope.sender:
            log.warning("%s", NO_SENDER)
    else:
        server = Server.from_environment()
        envelope.required_sender()
        server.send(envelope, envelope.addressed(compose()))
    return envelope.recipients
