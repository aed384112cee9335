"""A report on its way, from the command line and from Python."""

import email
import email.policy
import re
from pathlib import Path

import pytest

from regreport.errors import InputError
from regreport.sending.send import send
from tests.sending.conftest import note


def parsed(content):
    return email.message_from_bytes(content, policy=email.policy.default)


@pytest.fixture
def report(pango):
    Path("report.pdf").write_bytes(pango)
    return "report.pdf"


def test_delivery(serve, cli, report, pango):
    inbox = serve()
    to = ["--to", "数据组 <a@example.com>", "b@example.com"]
    copies = ["--cc", '"Team, Köln" <c@example.com>', "--bcc", "d@example.com"]
    ran = cli("send", report, *to, *copies, "--from", "Équipe <me@example.com>")
    (mail,) = inbox.mails
    message = parsed(mail.content)
    assert (ran.status, mail.mail_from, mail.rcpt_tos) == (0, "me@example.com", [f"{n}@example.com" for n in "abcd"])
    names = [message[name].addresses[0].display_name for name in ("From", "To", "Cc")]
    assert names == ["Équipe", "数据组", "Team, Köln"]
    assert b"d@example.com" not in mail.content
    assert [part.get_content() for part in message.iter_attachments()] == [pango]


def test_from_python(serve, bikes, pango):
    inbox = serve()
    sent = bikes.send(to="a@example.com; b@example.com")
    assert sent == inbox.mails[0].rcpt_tos == ["a@example.com", "b@example.com"]


def test_a_dry_run_writes_what_would_be_sent(serve, cli, report):
    inbox = serve()
    assert (cli("send", report, "--to", "a@example.com", "--dry-run", "m.eml").status, inbox.mails) == (0, [])
    cli("send", report, "--to", "a@example.com")
    written, sent = (
        re.sub(rb"={15}\d+==|\d+\.\d+\.\d+|Date: .*", b"", re.sub(rb"(?<!=)=\r\n", b"", content)).split()
        for content in (Path("m.eml").read_bytes(), inbox.mails[0].content)
    )
    assert written == sent


def test_no_sender_is_ever_made_up(serve, caplog):
    inbox = serve("none", FROM="")
    with pytest.raises(InputError, match="needs a sender"):
        send(pytest.fail, "a@example.com")
    send(note, "a@example.com", dry_run="m.eml")
    assert (inbox.greetings, parsed(Path("m.eml").read_bytes())["From"]) == ([], None)
    assert "needs a sender" in caplog.text
