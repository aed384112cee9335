import traceback

import pytest

from regreport.errors import SystemFailure
from regreport.sending.send import send
from regreport.sending.smtp import Server
from tests.sending.conftest import LONG_TOKEN, PASSWORD, TOKEN, note


@pytest.mark.parametrize(
    ("server", "mechanism", "secret"),
    [
        ({}, "PLAIN", PASSWORD),
        ({"PASSWORD": "pässwort"}, "PLAIN", "pässwort"),
        ({"PASSWORD": "pässwort", "without": ["PLAIN"]}, "LOGIN", "pässwort"),
        ({"TOKEN": TOKEN}, "XOAUTH2", TOKEN),  # and the password, though set, is not sent
        ({"TOKEN": TOKEN + "\n", "PASSWORD": "", "security": "ssl"}, "XOAUTH2", TOKEN),
        pytest.param({"TOKEN": LONG_TOKEN, "PASSWORD": ""}, "XOAUTH2", LONG_TOKEN, id="long token"),
    ],
)
def test_the_login_suits_the_secret_and_the_server(server, mechanism, secret, serve):
    inbox = serve(**server)
    send(note, "a@example.com")
    assert (inbox.logins, len(inbox.mails)) == ([(mechanism, "me@example.com", secret)], 1)


@pytest.mark.parametrize(
    ("name", "said"), [("PASSWORD", "(535 *** is wrong)"), ("TOKEN", "(535 5.7.8 Expired: *** in ***)")]
)
def test_a_wrong_secret_is_tried_once_and_never_shown(name, said, serve):
    secret = "not-this-one." + "Qx7" * 20
    inbox = serve(**{name: secret})
    with pytest.raises(SystemFailure) as caught:
        send(note, "a@example.com")
    assert str(caught.value).endswith(f"it refused the login {said}. Nothing was sent.")
    assert "Qx7" not in "".join(traceback.format_exception(caught.value)) + repr(Server.from_environment())
    assert (len(inbox.logins), inbox.mails) == (1, [])
