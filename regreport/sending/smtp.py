"""One attempt at delivery. Certificates are verified, and the password reaches no message and no plain connection."""

import base64
import contextlib
import os
import smtplib
import ssl
from dataclasses import dataclass, field
from typing import Self

from regreport.errors import InputError, SystemFailure, quoted
from regreport.sending.envelope import Envelope

_PORTS = {"starttls": 587, "ssl": 465, "none": 25}
_TIMEOUT = 30  # seconds
_GREETING = "[127.0.0.1]"  # the default would look up this machine's name and give it away


def _setting(name: str) -> str:
    return os.environ.get(f"REGREPORT_SMTP_{name}", "").strip()


def _whole_number(name: str, default: int) -> int:
    text = _setting(name) or str(default)
    if not (text.isascii() and text.isdigit() and len(text) < 6 and 0 < int(text) < 65536):
        raise InputError(f"REGREPORT_SMTP_{name} must be a whole number such as {default}, not {quoted(text)}.")
    return int(text)


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: str
    timeout: int
    context: ssl.SSLContext
    user: str
    password: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> Self:
        host, security = _setting("HOST"), _setting("SECURITY").lower() or "starttls"
        user, password = _setting("USER"), os.environ.get("REGREPORT_SMTP_PASSWORD", "")
        if not host:
            raise InputError(
                "No mail server is set. Set REGREPORT_SMTP_HOST (and _PORT, _USER and _PASSWORD as needed), "
                "or write a file for your mail program with: regreport render RECORD -o summary.eml"
            )
        if "/" in host or "@" in host or host.count(":") == 1:
            raise InputError("REGREPORT_SMTP_HOST takes a host name alone. The port goes in REGREPORT_SMTP_PORT.")
        if security not in _PORTS:
            raise InputError(f"REGREPORT_SMTP_SECURITY must be starttls, ssl or none, not {quoted(security)}.")
        if bool(user) != bool(password):
            raise InputError("Set both REGREPORT_SMTP_USER and REGREPORT_SMTP_PASSWORD, or neither.")
        if password and security == "none":
            raise InputError(
                "The password would travel unencrypted. Set REGREPORT_SMTP_SECURITY to starttls or ssl, or unset "
                "REGREPORT_SMTP_USER and REGREPORT_SMTP_PASSWORD."
            )
        try:
            context = ssl.create_default_context(cafile=_setting("CA_FILE") or None)
        except OSError as error:
            raise InputError(f"REGREPORT_SMTP_CA_FILE is not a readable PEM certificate: {error}") from None
        port, timeout = _whole_number("PORT", _PORTS[security]), _whole_number("TIMEOUT", _TIMEOUT)
        return cls(host, port, security, timeout, context, user, password)

    def send(self, envelope: Envelope, message: bytes) -> None:
        with contextlib.ExitStack() as stack:
            try:
                connection = self._connect()
                stack.callback(_hang_up, connection)
                refused = self._announce(connection, envelope)
            except ssl.SSLCertVerificationError as error:
                raise self._failure(
                    f"its certificate is not trusted ({error.verify_message}). Nothing was sent. "
                    "For a company's own authority, set REGREPORT_SMTP_CA_FILE."
                ) from None
            except (OSError, UnicodeError) as error:
                raise self._failure(f"{_reason(error)}. Nothing was sent.") from None
            accepted = ", ".join(address for address in envelope.recipients if address not in refused)
            named = "; ".join(f"{address} ({reason})" for address, reason in refused.items())
            if not accepted:
                raise self._failure(f"it refused every recipient: {named}. Nothing was sent.")
            self._hand_over(connection, message, f" It had refused {named}." if refused else "")
            if refused:
                raise self._failure(f"it refused {named}. The mail did go to {accepted}.")

    def _connect(self) -> smtplib.SMTP:
        if self.security == "ssl":
            return smtplib.SMTP_SSL(self.host, self.port, _GREETING, timeout=self.timeout, context=self.context)
        return smtplib.SMTP(self.host, self.port, _GREETING, self.timeout)

    def _announce(self, connection: smtplib.SMTP, envelope: Envelope) -> dict[str, str]:
        """Everything before the message itself. Returns the refused recipients, with the reasons."""
        if self.security == "starttls":
            connection.starttls(context=self.context)
        connection.ehlo_or_helo_if_needed()
        if self.user:
            self._log_in(connection)
        code, reply = connection.mail(envelope.sender.addr_spec)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, reply, envelope.sender.addr_spec)
        replies = {address: connection.rcpt(address) for address in envelope.recipients}
        return {address: _reply(*reply) for address, reply in replies.items() if reply[0] not in (250, 251)}

    @property
    def _plain_login(self) -> str:
        return base64.b64encode(os.fsencode(f"\0{self.user}\0{self.password}")).decode()

    def _log_in(self, connection: smtplib.SMTP) -> None:
        if (self.user + self.password).isascii():
            connection.login(self.user, self.password)
            return
        code, reply = connection.docmd("AUTH", f"PLAIN {self._plain_login}")  # smtplib's own login is ASCII only
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, reply)

    def _hand_over(self, connection: smtplib.SMTP, message: bytes, also: str) -> None:
        """Never tried twice: once the body is on its way, a second try could deliver it twice."""
        try:
            code, reply = connection.data(message)
        except smtplib.SMTPDataError as error:
            code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
        except OSError as error:
            raise self._failure(
                f"no reply came after the message ({_reason(error)}), so delivery is unknown. "
                f"Ask a recipient before you send it again.{also}"
            ) from None
        if code != 250:
            raise self._failure(f"it rejected the message ({_reply(code, reply)}). Nothing was sent.{also}")

    def _failure(self, problem: str) -> SystemFailure:
        if self.password:  # a server may repeat what it was told
            for secret in (self._plain_login, base64.b64encode(os.fsencode(self.password)).decode(), self.password):
                problem = problem.replace(secret, "***")
        return SystemFailure(f"Mail server {self.host}:{self.port}: {problem}")


def _reply(code: int, text: bytes | str) -> str:
    text = text.decode(errors="replace") if isinstance(text, bytes) else text
    return f"{code} {''.join(letter if letter.isprintable() else ' ' for letter in text)}"


def _reason(error: Exception) -> str:
    if not isinstance(error, smtplib.SMTPResponseException):
        return str(error).rstrip(".")
    reply = _reply(error.smtp_code, error.smtp_error)
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return f"it refused the login ({reply})"
    if isinstance(error, smtplib.SMTPSenderRefused):
        return f"it refused the sender {error.sender} ({reply})"
    return reply


def _hang_up(connection: smtplib.SMTP) -> None:
    with contextlib.closing(connection), contextlib.suppress(OSError):
        connection.quit()
