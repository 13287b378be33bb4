"""Embeds in each page the Hangul and math glyphs that it uses, since a machine may lack both."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from html import unescape
from pathlib import Path

lazy import uharfbuzz

from course_lib.material import HANGUL_FAMILY, HANGUL_FONTS

# Without a math font, Chromium stretches no root sign and lowers no subscript.
MATH_FONT = Path(__file__).with_name("math_font") / "DejaVuMathTeXGyre.ttf"
MATH_FAMILY = "Course Math"
_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]+")
_HANGUL_UTF8_LEAD_BYTES = b"\xe1\xe3\xea\xeb\xec\xed"
_HANGUL_RANGE = "unicode-range: U+1100-11FF, U+3130-318F, U+AC00-D7A3;"
_FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)
# Glyphs that a browser substitutes in a formula: the root sign, and italic Latin and Greek.
_IMPLIED_GLYPHS = {*" √ℎ", *map(chr, range(0x1D434, 0x1D468)), *map(chr, range(0x1D6E2, 0x1D71C))}


@cache
def _load_face(path: Path) -> uharfbuzz.Face:
    """Load a font. Preprocessing halves the cost of each later subset."""
    return uharfbuzz.subset_preprocess(uharfbuzz.Face(path.read_bytes()))


@lru_cache(maxsize=64)
def _create_font_rule(family: str, path: Path, text: frozenset[str], descriptors: str) -> bytes:
    subset = uharfbuzz.SubsetInput()
    subset.unicode_set.update(set(map(ord, text)))
    font = b64encode(uharfbuzz.subset(_load_face(path), subset).blob.data).decode()
    source = f"src: url(data:font/{path.suffix[1:]};base64,{font});"
    rule = f'@font-face {{ font-family: "{family}"; {descriptors} {source} }}'
    return f"<style>{rule}</style>\n".encode()


def create_hangul_rules(text: str, family: str) -> bytes:
    """Return <style> elements that define `family` for the Hangul in `text`, if it has any."""
    hangul = frozenset("".join(_HANGUL.findall(text)))
    return b"".join(
        _create_font_rule(family, path, hangul, f"font-weight: {weight}; {_HANGUL_RANGE}")
        for weight, path in HANGUL_FONTS.items()
        if hangul
    )


def encode_with_fonts(page: str) -> bytes:
    """Return `page` in UTF-8, with subsets of the fonts that it needs in its head."""
    # A student's text can hold a lone surrogate, which UTF-8 cannot.
    encoded = page.encode(errors="replace")
    # A byte search is far faster than the pattern, and rules out most English pages.
    may_have_hangul = any(byte in encoded for byte in _HANGUL_UTF8_LEAD_BYTES)
    rules = create_hangul_rules(page, HANGUL_FAMILY) if may_have_hangul else b""
    if b"</math>" in encoded and (formulas := unescape("".join(_FORMULA.findall(page)))):
        rules += _create_font_rule(
            MATH_FAMILY, MATH_FONT, frozenset(formulas) | _IMPLIED_GLYPHS, ""
        )
    return encoded.replace(b"</head>", rules + b"</head>", 1) if rules else encoded
