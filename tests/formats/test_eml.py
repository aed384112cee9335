"""The message."""

import email
import email.policy
import re
from pathlib import Path

import matplotlib
import pytest

import regreport
from regreport.formats.fonts import families_for
from tests.helpers import pair, text_of


def parsed(content):
    return email.message_from_bytes(content, policy=email.policy.default)


def test_the_message_is_made_for_an_inbox(bikes, pango):
    bikes.save("summary.eml")
    message = parsed(Path("summary.eml").read_bytes())
    decision = "Better than today's rule, but not yet good enough to run unchecked"
    assert message["Subject"] == f"Hourly bike demand: {decision} (cost of errors: $60 per hour)"
    page, plain = (message.get_body((kind,)).get_content() for kind in ("html", "plain"))
    assert len(page.encode()) < 50_000
    assert not re.search("<svg|<style|data:|https?:|class=", page)
    pictures = {part["Content-ID"]: part.get_content() for part in message.walk() if part["Content-ID"]}
    shown = re.findall(r'<img src="cid:([^"]+)" width="\d+" alt="[^"]+"', page)
    assert [f"<{name}>" for name in shown] == list(pictures)
    assert [picture[:4] for picture in pictures.values()] == [b"\x89PNG"] * 5
    for text in (text_of(page), plain):
        assert all(words in text for words in ("79%", "$60 per hour", "What to do next"))
        assert str(bikes.record.series.worst[0].predicted) not in text
    assert [part.get_content() for part in message.iter_attachments()] == [pango]


def test_a_title_cannot_add_a_header(pango):
    pair([1], [2], title="Sales\r\nBcc: x@example.com =?utf-8?q?=0AX:_1?=").save("m.eml")
    message = parsed(Path("m.eml").read_bytes())
    assert (message["Bcc"], message["X"]) == (None, None)
    assert message["Subject"].startswith("Sales Bcc: x@example.com =?utf-8?q?=0AX:_1?=: ")


def test_charts_find_a_font_for_chinese_and_name_one_that_none_has(chinese_font, bikes):
    if matplotlib.__version_info__ >= (3, 11):  # older ones see only the first font of a collection
        assert not re.search("JP|KR|TC|HK", families_for("偏低 abc")[-1])
    assert "还不能免去人工复核" in parsed(bikes.outputs("zh").mail().as_bytes())["Subject"]
    with pytest.raises(regreport.SystemFailure, match=r"U\+10FFFD"):
        families_for("\U0010fffd")
