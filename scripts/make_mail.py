# /// script
# requires-python = ">=3.14"
# dependencies = ["pandas>=3.1"]
# ///
"""Clean the corpus's subject lines and write mail.csv.

Usage: uv run scripts/make_mail.py PACKAGE_DIRECTORY
"""

import re
import sys
import tomllib
from pathlib import Path

import pandas as pd
from spam_corpus import DATA_DIRECTORY, read_corpus

ADDRESS = re.compile(r"[\w.+-]+@[a-zA-Z][\w.-]*\w|https?://\S+")
PHONE_NUMBER = re.compile(r"\+\d{1,3} \d{6,}|\b\d{3}-\d{2,3}-\d{4,}\b")


def redact_subject(subject: str, name_spans: list[list[int]]) -> str:
    for start, end in reversed(name_spans):
        subject = f"{subject[:start]}<name>{subject[end:]}"
    return PHONE_NUMBER.sub("<phone>", ADDRESS.sub("<address>", subject))


def main() -> None:
    review = tomllib.loads(Path(__file__).with_name("subject_review.toml").read_text("utf-8"))
    mail = pd.DataFrame(read_corpus(Path(sys.argv[1])))
    exclusions = {
        "empty": ~mail["subject"].str.contains(r"[^\x00-\x20]"),
        "not ASCII": ~mail["subject"].map(str.isascii),
        "unfit": mail["id"].isin(review["unfit"]),
    }
    mail["label"] = mail["group"].str.extract("(spam|ham)")
    for reason, is_excluded in exclusions.items():
        print(reason, mail[is_excluded]["label"].value_counts().to_dict())
    mail = mail[~pd.DataFrame(exclusions).any(axis=1)]
    mail["subject"] = [
        redact_subject(subject, review["names"].get(str(mail_id), []))
        for mail_id, subject in zip(mail["id"], mail["subject"], strict=True)
    ]
    for placeholder in ["<name>", "<address>", "<phone>"]:
        print(placeholder, mail["subject"].str.contains(placeholder).sum())
    mail["sender"] = pd.factorize(mail["sender_domain"])[0]
    columns = ["id", "subject", "label", "group", "date", "sender"]
    mail[columns].to_csv(DATA_DIRECTORY / "mail.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    main()
