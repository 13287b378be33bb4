"""A notebook's Markdown, formulas and code as HTML that needs no script."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer
lazy from latex2mathml.converter import convert

# Maps a relative path in the Markdown to a URL, or to "" if the file has none.
UrlResolver = Callable[[str], str]
_TITLE = re.compile(r"\s*#+ +(.+)")


@cache
def _get_highlighter() -> tuple[PythonLexer, HtmlFormatter]:
    return PythonLexer(), HtmlFormatter(nowrap=True)


def highlight_python(code: str) -> Markup:
    return Markup(highlight(code, *_get_highlighter()))


def split_title(text: str) -> tuple[str, str]:
    """Split `text` into its leading heading and the rest.

    >>> split_title("## Find the bug\\n\\nRepair it."), split_title("Repair it.")
    (('Find the bug', 'Repair it.'), ('', 'Repair it.'))
    """
    title = _TITLE.match(text)
    return (title[1].strip(), text[title.end() :].lstrip("\n")) if title else ("", text)


def render_inline_markdown(text: str) -> Markup:
    return Markup(_get_parser().renderInline(text))


def render_markdown(
    text: str,
    *,
    resolve_link: UrlResolver = lambda path: "",
    resolve_image: UrlResolver = lambda path: "",
) -> Markup:
    """Render trusted Markdown, HTML included. A link that resolves to no URL becomes text."""
    tokens = _get_parser().parse(text)
    for block in tokens:
        _resolve_urls(block.children or [], resolve_link, resolve_image)
    html = _get_parser().renderer.render(tokens, _get_parser().options, {})
    # On a phone a wide table scrolls, and the page does not.
    html = html.replace("<table", '<div class="wide"><table').replace("</table>", "</table></div>")
    return Markup(html)


def _resolve_urls(
    tokens: list[Token], resolve_link: UrlResolver, resolve_image: UrlResolver
) -> None:
    is_unresolved = False
    for token in tokens:
        if token.type == "image":
            source = str(token.attrs["src"])
            token.attrs["src"] = resolve_image(unquote(source)) or source
        elif token.type == "link_open":
            target = urlsplit(str(token.attrs["href"]))
            is_unresolved = False
            if target.path and not target.scheme and not target.netloc:
                url = resolve_link(unquote(target.path))
                token.attrs["href"] = target._replace(path=url).geturl()
                token.hidden = is_unresolved = not url
        elif token.type == "link_close":
            token.hidden = is_unresolved


def _render_formula(latex: str, options: dict[str, Any]) -> str:
    try:
        return convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # Its errors share no base class, and a formula must not cost a grading run.
        return f"<code>{escape(latex)}</code>"


def _highlight_fence(code: str, language: str, _attributes: str) -> str:
    return str(highlight_python(code)) if language in ("python", "py") else ""


@cache
def _get_parser() -> MarkdownIt:
    markdown = MarkdownIt(options_update={"highlight": _highlight_fence}).enable(
        ["table", "strikethrough"]
    )
    # The ids that JupyterLab gives to headings, so that a link to one works in both.
    markdown.use(anchors_plugin, max_level=6, slug_func=lambda title: title.replace(" ", "-"))
    return markdown.use(dollarmath_plugin, renderer=_render_formula, double_inline=True)
