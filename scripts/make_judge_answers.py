# /// script
# requires-python = ">=3.14"
# dependencies = ["pandas>=3.1", "torch>=2.16", "transformers>=5.27"]
# ///
"""Ask a language model two questions about a random sample of the mail, and write judge.csv.

Usage: uv run scripts/make_judge_answers.py PACKAGE_DIRECTORY
"""

import random
import sys
from itertools import batched
from pathlib import Path

import pandas as pd
from spam_corpus import DATA_DIRECTORY, Mail, read_corpus
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MODEL = "google/flan-t5-base"
QUESTIONS = {"spam": "Is this email spam?", "advert": "Is this email an advertisement?"}
SAMPLE_SIZE = 1300
BODY_LENGTH = 250
BATCH_SIZE = 8


def build_prompt(mail: Mail, question: str) -> str:
    return f"Subject: {mail.subject}\n{mail.body[:BODY_LENGTH]}\n\n{question}"


def ask_judge(prompts: dict[int, str]) -> pd.DataFrame:
    """Return, by message ID, the greedy answer and P(yes) / (P(yes) + P(no)) of its first token."""
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSeq2SeqLM.from_pretrained(MODEL)
    yes_tokens = tokenizer.convert_tokens_to_ids(["▁yes", "▁Yes"])
    no_tokens = tokenizer.convert_tokens_to_ids(["▁no", "▁No"])
    # Batches of similar length need little padding.
    ordered_ids = sorted(prompts, key=lambda mail_id: len(tokenizer.encode(prompts[mail_id])))
    rows = {}
    for batch in batched(ordered_ids, BATCH_SIZE, strict=False):
        inputs = tokenizer([prompts[index] for index in batch], return_tensors="pt", padding=True)
        output = model.generate(
            **inputs, max_new_tokens=3, output_logits=True, return_dict_in_generate=True
        )
        answers = tokenizer.batch_decode(output.sequences, skip_special_tokens=True)
        probabilities = output.logits[0].softmax(dim=1)
        yes, no = probabilities[:, yes_tokens].sum(dim=1), probabilities[:, no_tokens].sum(dim=1)
        for mail_id, answer, p_yes in zip(batch, answers, (yes / (yes + no)).tolist(), strict=True):
            rows[mail_id] = {"answer": answer.strip(), "p_yes": round(p_yes, 3)}
    return pd.DataFrame.from_dict(rows, orient="index")


def main() -> None:
    sample = random.Random(0).sample(read_corpus(Path(sys.argv[1])), SAMPLE_SIZE)
    tables = [
        ask_judge({mail.id: build_prompt(mail, question) for mail in sample}).add_prefix(f"{name}_")
        for name, question in QUESTIONS.items()
    ]
    # Rows stay in sampling order, so the first n rows are a random sample too.
    table = pd.concat(tables, axis=1).loc[[mail.id for mail in sample]].rename_axis("id")
    shipped_ids = pd.read_csv(DATA_DIRECTORY / "mail.csv")["id"]
    table[table.index.isin(shipped_ids)].to_csv(DATA_DIRECTORY / "judge.csv", lineterminator="\n")


if __name__ == "__main__":
    main()
