from email.message import EmailMessage

import pytest

BODY = "The £2 million repair of the eastern pier, agreed on Monday evening, is a waste of money."


@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("kinds", [["plain"], ["html"], ["plain", "html"]])
def test_an_email_gives_its_subject_and_its_body_once(read_file, transfer, kinds):
    message = EmailMessage()
    message["From"], message["Subject"] = "ann@example.org", "Café plans"
    for kind, add in zip(kinds, (message.set_content, message.add_alternative), strict=False):
        add(f"<p>{BODY}</p>" if kind == "html" else BODY, kind, "iso-8859-1", transfer)
    message.add_attachment("Not this.", filename="a.txt")
    assert read_file(message.as_bytes(), "file.eml").texts == ["Café plans", BODY]


def test_a_mailbox_is_refused_with_the_cure(read_file):
    assert ".eml" in read_file("From ann\n\nIt rained.", "file.mbox").error
