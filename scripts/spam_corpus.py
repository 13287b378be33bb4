"""Read the SpamAssassin public mail corpus from the npm package that docs/data.md names."""

import email
import html
import re
from dataclasses import dataclass
from datetime import date
from email.header import decode_header, make_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime
from pathlib import Path

DATA_DIRECTORY = Path(__file__).parents[1] / "course_lib" / "datasets" / "data"
HTML_MARKUP = re.compile(r"<(style|script)\b.*?</\1>|<[^>]*>", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class Mail:
    id: int  # The index among the corpus's sorted file paths.
    group: str
    subject: str
    body: str
    sender_domain: str
    date: date


def read_corpus(package_directory: Path) -> list[Mail]:
    """Return every message under `package_directory`, ordered by ID."""
    paths = sorted(package_directory.glob("data/*/*.txt"))
    if not paths:
        raise SystemExit(f"{package_directory} has no data/*/*.txt: see docs/data.md.")
    return [parse_mail(index, path) for index, path in enumerate(paths)]


def parse_mail(index: int, path: Path) -> Mail:
    message = email.message_from_bytes(path.read_bytes())
    address = parseaddr(str(message.get("From", "")))[1]
    return Mail(
        id=index,
        group=path.parent.name,
        subject=decode_subject(message),
        body=extract_body(message),
        sender_domain=address.rpartition("@")[2].lower(),
        date=parse_date(message),
    )


def decode_subject(message: Message) -> str:
    try:
        subject = str(make_header(decode_header(message.get("Subject", ""))))
    except LookupError, UnicodeError:
        return "\N{REPLACEMENT CHARACTER}"
    return " ".join(subject.split())


def extract_body(message: Message) -> str:
    """Return the first text part on one line, without HTML markup or quoted lines."""
    for part in message.walk():
        payload = part.get_payload(decode=True)
        if part.get_content_maintype() == "text" and isinstance(payload, bytes):
            lines = payload.decode("utf-8", errors="replace").splitlines()
            text = "\n".join(line for line in lines if not line.lstrip().startswith(">"))
            return " ".join(html.unescape(HTML_MARKUP.sub(" ", text)).split())
    return ""


def parse_date(message: Message) -> date:
    """Return the delivery date. Spam forges `Date`, so the last `Received` stamp comes first."""
    stamp = str(message.get("Received") or message["Date"])
    return parsedate_to_datetime(stamp.rpartition(";")[2].strip()).date()
