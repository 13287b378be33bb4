"""The form of a quiz's options does not predict its answer, in either language."""

import re
from math import sqrt

import pytest

from course_lib.i18n import LANGUAGES
from course_lib.material import material_dir
from course_tools.authoring.sources import get_tags, read_edition

LESSONS = sorted((material_dir() / "sources" / "lessons").glob("[0-9]*.py"))
CANNOT_TELL = re.compile(
    r"(?i)\b(can't|cannot) (tell|say|know)|^(very )?little|^nothing yet|^it depends|not enough"
    r"|알 수 없|(알기|판단하기) 어렵|(알아야|보아야) (알|판단)"
)
REASON = re.compile(r"(?i)\b(since|because)\b|, (so|as) |므로|때문|[으하이]니[ ,까]")
MAX_STANDARD_ERRORS = 2


def select_matching(pattern):
    return lambda options: [i for i, option in enumerate(options) if pattern.search(option)]


def select_by_length(extreme):
    def select(options):
        length = extreme(map(len, options))
        return [i for i, option in enumerate(options) if len(option) == length]

    return select


# Each cue selects indices from a quiz's options, without reading the question.
CUES = {
    "cannot tell": select_matching(CANNOT_TELL),
    "gives a reason": select_matching(REASON),
    "longest": select_by_length(max),
    "shortest": select_by_length(min),
    "last": lambda options: [len(options) - 1],
    **{letter: lambda _options, index=index: [index] for index, letter in enumerate("ABCD")},
}


def read_quizzes(language):
    """Yield the options of each quiz, and the index of the correct one."""
    for path in LESSONS:
        for cell in read_edition(path, language).cells:
            if "quiz" in get_tags(cell):
                marks, options = zip(*re.findall(r"(?m)^- \[(.)\] (.+)", cell.source), strict=True)
                yield options, marks.index("x")


def measure_cue(cue, quizzes):
    """Return how often `cue` selects the answer, and the range that chance would give."""
    hit_count = expected = variance = 0
    for options, answer in quizzes:
        selected = {*cue(options)} & {*range(len(options))}
        probability = len(selected) / len(options)
        hit_count += answer in selected
        expected += probability
        variance += probability * (1 - probability)
    tolerance = MAX_STANDARD_ERRORS * sqrt(variance)
    return hit_count, expected - tolerance, expected + tolerance


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("cue", CUES)
def test_cue_selects_the_answer_at_chance_rate(cue, language):
    hit_count, low, high = measure_cue(CUES[cue], read_quizzes(language))
    assert low < hit_count < high


@pytest.mark.parametrize(
    ("cue", "answer"), [("cannot tell", 2), ("gives a reason", 0), ("longest", 1), ("A", 0)]
)
def test_measure_cue_detects_a_biased_set_of_quizzes(cue, answer):
    options = ["It rises", "It falls, since TP is unchanged", "You can't tell"]
    hit_count, low, high = measure_cue(CUES[cue], [(options, answer)] * 12)
    assert not low < hit_count < high


def test_editions_have_the_same_option_counts_and_answers():
    english, *translations = (
        [(len(options), answer) for options, answer in read_quizzes(language)]
        for language in LANGUAGES
    )
    assert translations == [english] * len(translations)
