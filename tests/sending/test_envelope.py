import pytest

from regreport.errors import InputError
from regreport.sending.envelope import Envelope


@pytest.mark.parametrize(
    ("domain", "sent"),
    [
        ("straße.de", "xn--strae-oqa.de"),
        ("Straße.DE", "xn--strae-oqa.de"),
        ("βόλος.com", "xn--nxasmm1c.com"),  # a final sigma stays one
        ("例子。中国", "xn--fsqu00a.xn--fiqs8s"),
        ("in_house.example", "in_house.example"),
    ],
)
def test_a_domain_stays_the_same_domain(domain, sent):
    assert Envelope.of(None, f"a@{domain}", (), ()).recipients == [f"a@{sent}"]


@pytest.mark.parametrize(
    "address",
    ["team", "a@example.com\nBcc: b@example.com", "a@", "a b@example.com", "é@example.com", "", "a@x\u200dy.example"],
)
def test_a_bad_address_is_refused(address):
    with pytest.raises(InputError, match="not an e-mail address"):
        Envelope.of(None, [address], (), ())
