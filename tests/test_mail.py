"""The message, and its way through a real SMTP server on loopback."""

import asyncio
import email
import email.policy
import re
import socket
import ssl
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

import regreport
from regreport.formats.fonts import families_for
from tests.helpers import pair, text_of

PASSWORD = "open-sesame"

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")


def parsed(content):
    return email.message_from_bytes(content, policy=email.policy.default)


def test_the_message_is_made_for_an_inbox(bikes, pango):
    bikes.save("summary.eml")
    message = parsed(Path("summary.eml").read_bytes())
    assert message["Subject"] == "Hourly bike demand: Not accurate enough yet (cost of errors: $60 per hour)"
    page, plain = (message.get_body((kind,)).get_content() for kind in ("html", "plain"))
    assert len(page.encode()) < 50_000
    assert not re.search("<svg|<style|data:|https?:|class=", page)
    pictures = {part["Content-ID"]: part.get_content() for part in message.walk() if part["Content-ID"]}
    assert [f"<{name}>" for name in re.findall(r'<img src="cid:([^"]+)" width="\d+" alt="[^"]+"', page)] == list(
        pictures
    )
    assert [picture[:4] for picture in pictures.values()] == [b"\x89PNG"] * 2
    for text in (text_of(page), plain):
        assert all(words in text for words in ("79% of predictions were acceptable", "$60 per hour", "What to do next"))
        assert str(bikes.record.series.worst[0].predicted) not in text
    assert [part.get_content() for part in message.iter_attachments()] == [pango]


def test_a_title_cannot_add_a_header(pango):
    pair([1], [2], title="Sales\r\nBcc: x@example.com =?utf-8?q?=0AX:_1?=").save("m.eml")
    message = parsed(Path("m.eml").read_bytes())
    assert (message["Bcc"], message["X"]) == (None, None)
    assert message["Subject"].startswith("Sales Bcc: x@example.com =?utf-8?q?=0AX:_1?=: ")


def test_charts_find_a_font_for_chinese_and_name_one_that_none_has(chinese_font, bikes):
    assert not re.search("JP|KR|TC|HK", families_for("偏低 abc")[-1])
    assert "准确度尚未达标" in parsed(bikes.outputs("zh").mail().as_bytes())["Subject"]
    with pytest.raises(regreport.SystemFailure, match=r"U\+10FFFD"):
        families_for("\U0010fffd")


class Inbox:
    def __init__(self):
        self.mails, self.logins, self.after_data = [], [], "250 OK"

    def log_in(self, server, session, envelope, mechanism, data):
        self.logins.append(data.password.decode())
        if data.password.decode() in (PASSWORD, "pässwort"):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 {data.password.decode()} is wrong")

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("gone"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(envelope)
        if self.after_data == "hang up":
            server.transport.abort()
        if self.after_data == "say nothing":
            await asyncio.sleep(30)
        return self.after_data


@pytest.fixture
def serve(monkeypatch, bikes, pango):
    """Starts a server and points regreport at it. report.pdf is there to be sent."""
    running = []
    Path("report.pdf").write_bytes(pango)

    def start(security="starttls", certified="127.0.0.1", **settings):
        authority, context, inbox = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Inbox()
        authority.issue_cert(certified).configure_cert(context)
        authority.cert_pem.write_to_path("ca.pem")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        tls = {"starttls": {"tls_context": context}, "ssl": {"ssl_context": context}, "none": {}}[security]
        server = Controller(inbox, "127.0.0.1", port, authenticator=inbox.log_in, auth_require_tls=False, **tls)
        server.start()
        running.append(server)
        login = {} if security == "none" else {"USER": "me@example.com", "PASSWORD": PASSWORD}
        chosen = {"HOST": "127.0.0.1", "PORT": port, "SECURITY": security, "CA_FILE": "ca.pem", **login, **settings}
        for name, value in chosen.items():
            monkeypatch.setenv(f"REGREPORT_SMTP_{name}", str(value))
        return inbox

    yield start
    for server in running:
        server.stop()


@pytest.mark.parametrize("security", ["starttls", "ssl", "none"])
def test_delivery(security, serve, cli, pango):
    inbox = serve(security)
    people = [
        "--to",
        "数据组 <a@example.com>",
        "b@example.com",
        "--cc",
        '"Team, Köln" <c@example.com>',
        "--bcc",
        "d@example.com",
    ]
    ran = cli("send", "report.pdf", *people, "--from", "Équipe <me@example.com>")
    (mail,) = inbox.mails
    message = parsed(mail.content)
    assert (ran.status, mail.mail_from, mail.rcpt_tos) == (0, "me@example.com", [f"{n}@example.com" for n in "abcd"])
    assert [message[name].addresses[0].display_name for name in ("From", "To", "Cc")] == [
        "Équipe",
        "数据组",
        "Team, Köln",
    ]
    assert b"d@example.com" not in mail.content
    assert inbox.logins == ([] if security == "none" else [PASSWORD])
    assert [part.get_content() for part in message.iter_attachments()] == [pango]


def test_from_python_with_a_password_beyond_ascii(serve, bikes):
    inbox = serve(PASSWORD="pässwort")
    assert (
        bikes.send(to="a@example.com; b@example.com") == inbox.mails[0].rcpt_tos == ["a@example.com", "b@example.com"]
    )


def test_a_dry_run_writes_what_would_be_sent(serve, cli):
    inbox = serve()
    assert cli("send", "report.pdf", "--to", "a@example.com", "--dry-run", "m.eml").status == 0
    assert not inbox.mails
    cli("send", "report.pdf", "--to", "a@example.com")
    written, sent = (
        re.sub(rb"={15}\d+==|\d+\.\d+\.\d+|Date: .*", b"", re.sub(rb"(?<!=)=\r\n", b"", content)).split()
        for content in (Path("m.eml").read_bytes(), inbox.mails[0].content)
    )
    assert written == sent


@pytest.mark.parametrize(
    ("server", "status", "said"),
    [
        ({"CA_FILE": ""}, 1, "certificate is not trusted"),
        ({"security": "ssl", "CA_FILE": ""}, 1, "certificate is not trusted"),
        ({"certified": "other.example.com"}, 1, "certificate is not trusted"),
        ({"security": "none", "SECURITY": "", "USER": "me", "PASSWORD": PASSWORD}, 1, "STARTTLS"),
        ({"security": "none", "USER": "me", "PASSWORD": PASSWORD}, 2, "unencrypted"),
        ({"HOST": ""}, 2, "Set REGREPORT_SMTP_HOST"),
        ({"PORT": "smtp"}, 2, "whole number"),
        ({"CA_FILE": "absent.pem"}, 2, "CA_FILE"),
    ],
)
def test_no_login_and_no_mail_without_a_safe_connection(server, status, said, serve, cli):
    inbox = serve(**server)
    ran = cli("send", "report.pdf", "--to", "a@example.com")
    assert (ran.status, said in ran.err, PASSWORD in ran.err, inbox.logins, inbox.mails) == (
        status,
        True,
        False,
        [],
        [],
    )


def test_a_wrong_password_is_not_repeated(serve, cli):
    serve(PASSWORD="not-this-one")
    ran = cli("send", "report.pdf", "--to", "a@example.com")
    assert (ran.status, "refused the login (535 *** is wrong)" in ran.err) == (1, True)


def test_refused_recipients_are_named_with_those_who_got_it(serve, cli):
    inbox = serve()
    ran = cli("send", "report.pdf", "--to", "gone@example.com", "a@example.com")
    assert "refused gone@example.com (550 No such user). The mail did go to a@example.com" in ran.err
    assert (ran.status, len(inbox.mails)) == (1, 1)
    assert "Nothing was sent" in cli("send", "report.pdf", "--to", "gone@example.com").err


@pytest.mark.parametrize(
    ("reply", "said"),
    [("hang up", "delivery is unknown"), ("say nothing", "delivery is unknown"), ("451 Later", "rejected")],
)
def test_the_body_goes_out_once_at_most(reply, said, serve, cli):
    inbox = serve("none", TIMEOUT=2)
    inbox.after_data = reply
    ran = cli("send", "report.pdf", "--to", "a@example.com")
    assert (ran.status, said in ran.err, len(inbox.mails)) == (1, True, 1)


@pytest.mark.parametrize(
    "address", ["team", "a@example.com\nBcc: b@example.com", "a@", "a b@example.com", "é@example.com", ""]
)
def test_a_bad_address_is_refused(address, bikes):
    with pytest.raises(regreport.InputError, match="not an e-mail address"):
        bikes.send(to=[address], dry_run="m.eml")
