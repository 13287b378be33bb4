"""The course's data. Nothing here needs the network or scikit-learn."""

from course_lib.datasets.examples import covid_kit, from_counts, simulated
from course_lib.datasets.mail import (
    JUDGE_CSV,
    MAIL_CSV,
    load_mail,
    load_rankings,
    load_scored_mail,
    load_search_scores,
    load_threads,
)
from course_lib.datasets.real import cancer, digit_images, digits, eights

__all__ = [
    "JUDGE_CSV",
    "MAIL_CSV",
    "cancer",
    "covid_kit",
    "digit_images",
    "digits",
    "eights",
    "from_counts",
    "load_mail",
    "load_rankings",
    "load_scored_mail",
    "load_search_scores",
    "load_threads",
    "simulated",
]
