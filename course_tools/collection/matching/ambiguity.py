"""Stopping if the files have several interpretations, and showing each to the instructor."""

from contextlib import suppress

from course_lib.i18n import _
from course_tools.collection.matching import layouts
from course_tools.collection.matching.evidence import AllMatches
from course_tools.collection.matching.matcher import log_matches, match_students
from course_tools.lms.adapters import ADAPTERS
from course_tools.lms.base import InputFile
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by

_MAX_FILES_SHOWN = 6


def match_students_or_ask(files: list[InputFile], roster: Roster, layout: str | None) -> AllMatches:
    """Match each file, or raise `CourseError` with every interpretation and its --layout."""
    matches = match_students(files, roster, layout)
    notebooks = [file for file in files if file.exercise]
    ambiguous = sorted((f for f in notebooks if matches[f][0].is_ambiguous), key=lambda f: f.parts)
    if not ambiguous:
        log_matches(matches)
        return matches
    interpretations: dict[frozenset[object], tuple[str, AllMatches]] = {}
    for option in _list_layouts(ambiguous, matches):
        with suppress(CourseError):
            alternative = match_students(files, roster, option)
            interpretations.setdefault(
                _get_partition(alternative, notebooks), (option, alternative)
            )
    shown = [*dict.fromkeys([*ambiguous, *notebooks])]
    lines = [_("Nothing was run, because it is not certain whose these notebooks are.")]
    for option, alternative in interpretations.values():
        lines += ["", *_describe_layout(option, alternative, shown)]
    lines += ["", _("Run the command again with the --layout that is right.")]
    if not roster.students:
        lines.append(_("A class list, given as --roster FILE, may settle it too."))
    raise CourseError("\n".join(lines))


def _get_partition(matches: AllMatches, notebooks: list[InputFile]) -> frozenset[object]:
    """Return which notebooks go together and to which student, whatever they are called."""
    groups = group_by(notebooks, lambda file: matches[file][0].key).values()
    return frozenset((tuple(files), matches[files[0]][0].student) for files in groups)


def _list_layouts(ambiguous: list[InputFile], matches: AllMatches) -> list[str]:
    if platforms := sorted({matches[file][0].platform for file in ambiguous} - {""}):
        return [*platforms, "files"]
    depths = [len(file.relative_parts) - 1 for file in ambiguous]
    return [
        *(["folders"] if max(depths) else []),
        *("files", "names"),
        *("*/" * level + f"{layouts.STUDENT_FIELD}/*" for level in range(1, min(*depths, 4))),
        *(["typed"] if any(file.typed_text for file in ambiguous) else []),
    ]


def _describe_layout(option: str, matches: AllMatches, notebooks: list[InputFile]) -> list[str]:
    if option in ADAPTERS:
        meaning = _("the platform gave the files these names")
    elif option in layouts.DESCRIPTIONS:
        meaning = _(layouts.DESCRIPTIONS[option])
    else:
        option, meaning = f'"{option}"', _("this folder of the path is the student's")
    heading = _("--layout {option}: {meaning}. Students: {count}").format(
        option=option, meaning=meaning, count=len({matches[file][0].key for file in notebooks})
    )
    by_label = group_by(notebooks[:_MAX_FILES_SHOWN], lambda file: matches[file][0].label)
    rows = [
        f"    {label} <- " + ", ".join("/".join(file.relative_parts) for file in files)
        for label, files in by_label.items()
    ]
    return [heading, *rows, *(["    ..."] if len(notebooks) > _MAX_FILES_SHOWN else [])]
