"""Folded answers and quiz options, which open without a kernel.

A quiz's source has the question, then options as a task list with the explanation indented below:

    - [ ] A wrong option
      Why people think so, and why it is wrong.
    - [x] The right option
      Why it is right.
"""

import re
from string import ascii_uppercase

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from course_lib.i18n import _
from course_tools.authoring.sources import SourceError

_OPTION = re.compile(r"^- \[([ xX])\] (.+)\n?", re.MULTILINE)
_MARKUP_OR_CHARACTER = re.compile(r"(\$[^$]+\$|<[^>]+>|&\w+;)|\S")

_markdown = MarkdownIt().use(dollarmath_plugin)
# Formulas are left for the notebook to typeset.
_markdown.add_render_rule("math_inline", lambda _self, tokens, at, *_: f"${tokens[at].content}$")


def _render_fold(label: str, content: str) -> str:
    # The blank lines end the HTML, so that the content is read as Markdown.
    return f"<details><summary>{label}</summary>\n\n{content}\n\n</details>"


def _obfuscate_text(html: str) -> str:
    """Encode text as character references. In Colab, a double-click opens any cell's source."""
    return _MARKUP_OR_CHARACTER.sub(lambda match: match[1] or f"&#{ord(match[0])};", html)


def render_answer(source: str) -> str:
    """Hide a Markdown cell until the reader clicks it."""
    label = _("Show the answer")
    return _render_fold(f"<b>{label}</b>", source.strip())


def render_quiz(source: str) -> str:
    """Turn the source of a quiz cell into Markdown with one fold per option."""
    question, *parts = _OPTION.split(source)
    marks, options, reasons = "".join(parts[0::3]).lower(), parts[1::3], parts[2::3]
    has_options = 2 <= len(options) <= len(ascii_uppercase)
    if marks.count("x") != 1 or not has_options or not all(map(str.strip, reasons)):
        raise SourceError(
            _(
                'A quiz needs 2 to 26 options, each written as "- [ ] option" with an explanation '
                'indented below it, and exactly one marked "- [x]".'
            )
        )
    folds = []
    for letter, mark, option, reason in zip(ascii_uppercase, marks, options, reasons, strict=False):
        verdict = "✓ " + _("Right.") if mark == "x" else "✗ " + _("Not quite.")
        explanation = _markdown.renderInline(" ".join(reason.split()))
        feedback = _obfuscate_text(f"<b>{verdict}</b> {explanation}")
        label = f"<b>{letter}.</b> {_markdown.renderInline(option)}"
        folds.append(_render_fold(label, f"> {feedback}"))
    return question.rstrip() + "\n\n" + "\n".join(folds)
