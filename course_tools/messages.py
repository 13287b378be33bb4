"""Notes about a file, as codes with parameters. They are translated only when they are shown.

`marks/` stores the names of `Code`, so a name is never changed or removed. Its text may change.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum

from course_lib.i18n import N_, _


class Code(Enum):
    LITERAL = "{text}"  # A sentence that format 1 stored.
    MISTAKE = "{prefix}{mistake}"  # `mistake` is a message ID.

    # Why a file cannot be graded.
    EMPTY_FILE = N_("The file is empty.")
    DAMAGED_NOTEBOOK = N_("The notebook is cut short or damaged, so it cannot be opened.")
    PDF_FILE = N_("This is a PDF. The notebook itself (.ipynb) is needed.")
    NOT_A_NOTEBOOK = N_("This is not a Jupyter notebook (.ipynb).")
    NOT_AN_EXERCISE = N_("This notebook is not one of the course's exercises.")
    UNREADABLE_FILE = N_("The file cannot be read.")
    SPECIAL_FILE = N_("This is a link or a special file, and those are not followed.")
    FILE_TOO_LARGE = N_("The file is larger than the limit of {file_mb} MB.")
    BAD_ZIP = N_("The zip is damaged, needs a password or uses an unusual kind of compression.")
    EMPTY_ZIP = N_("The zip holds nothing to grade.")
    ZIP_PATH_TRAVERSAL = N_("The zip has an entry that points outside its folder.")
    ZIP_TOO_DEEP = N_("Zips are packed inside each other more than {zip_depth} deep.")
    ZIP_TOO_LARGE = N_(
        "The zip is past the limit of {zip_mb} MB packed, {unpacked_mb:,} MB unpacked "
        "or {files:,} files."
    )
    REMOVED_REVISION = N_(
        "This is the capstone of version 0.1, which is no longer graded because its scores could "
        "be forged. The current capstone is needed."
    )
    UNKNOWN_PAPER = N_(
        "This is an exam paper, but it is not certain which. It must keep the code that is printed "
        "on it, and be graded in the class folder from which it was released."
    )
    PAPER_OF_OTHER_STUDENT = N_("This paper could not be matched to the student who handed it in.")
    PAPER_NOT_REPRODUCED = N_("The numbers of this paper could not be worked out again.")
    EXERCISE_NOT_ACCEPTED = N_("This is exercise {found}, but the assignment asks for: {expected}")

    # From collection.
    UNIDENTIFIED = N_("Neither its path nor its name-and-ID cell says whose this notebook is.")
    MATCHED_BY_CELL = N_(
        "Only the notebook's own name-and-ID cell says whose it is. Please confirm it."
    )
    CELL_NAMES_OTHER_STUDENT = N_(
        'The name-and-ID cell says "{typed}", which fits another student. '
        "The score goes to the student who handed the notebook in."
    )
    POSSIBLE_GROUP = N_(
        'The file is named for "{name}" and has this student\'s id. If that is a group, give '
        "a roster with a group column to enter the score for its other members."
    )
    EXAM_KEYS_CHANGED = N_("The keys in {folder} now give other numbers or texts. Restore them.")
    SEVERAL_PAPER_CODES = N_(
        "It was graded as their own paper, but has the code of another too: {papers}."
    )
    PAPER_OWNER = N_(
        "It was written for {papers}. To have it graded against those numbers, add a line with "
        'the student\'s id and that code to {path}, below the header "student,paper".'
    )

    # From autograding.
    RUN_ABANDONED = N_("The notebook timed out or crashed too often to be run to its end.")
    CHECK_NOT_REPRODUCED = N_(
        "The notebook shows ✓ for this question, but the rerun gives no points."
    )
    FIRST_CAUSE = N_("The first cause: {error}.")
    FIRST_ERROR = N_("The notebook's first error: {error}.")
    LATER_CHECK_FAILED = N_("A later check was not right, and the last one counts.")
    HIDDEN_INPUTS_FAILED = N_(
        "The answer passes the inputs of check, but not the further ones of grading."
    )
    CODE_CHANGED = N_(
        "The code changed after the check, or needs a cell, file or package that is missing."
    )
    UNCHECKED_ANSWER = N_(
        "{name} ends up right, but check was last given something else, and that counts."
    )
    RERUN_EARNS_POINTS = N_(
        "{questions}: The last saved check shows no ✓, but the rerun earns points."
    )


@dataclass(frozen=True)
class Message:
    """A `Code` with its parameters. A message ID stands in for the code if it is never stored."""

    code: Code | str
    parameters: Mapping[str, str | int | Message] = frozendict()
    question_id: str = ""  # The question that it is about, if any.

    def translate(self) -> str:
        """Return the sentence in the current language."""
        values = {
            name: value.translate() if isinstance(value, Message) else value
            for name, value in self.parameters.items()
        }
        if self.code is Code.MISTAKE:
            values["mistake"] = _(str(values["mistake"]))
        return _(self.code.value if isinstance(self.code, Code) else self.code).format_map(values)


def create_message(code: Code | str, /, **parameters: str | int | Message) -> Message:
    return Message(code, frozendict(parameters))


def translate_messages(messages: Iterable[Message]) -> str:
    """Join `messages` in the current language, naming each question once."""
    sentences, previous_id = [], ""
    for message in dict.fromkeys(messages):
        if message.question_id not in ("", previous_id):
            sentences.append(f"{message.question_id}:")
        sentences.append(message.translate())
        previous_id = message.question_id
    return " ".join(sentences)
