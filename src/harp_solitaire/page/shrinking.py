"""Scripts and styles without their comments and needless spaces."""

import re

_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_INDENTS_AND_TYPES = re.compile(r"^ +|/\*\* @[^*\n]*\*/ ?", re.MULTILINE)
# In these two patterns, group 1 is kept and any other match is dropped.
_SCRIPT_SPACES = re.compile(
    r"""(
        "(?:[^"\\\n]|\\.)*"
        | `[^`\n]*`(?!.*`)
        | ['`/].*  # No pattern can tell where this text ends, so its line is left alone.
    )
    | [ ](?: (?<=[^\w$+-].) | (?=[^\w$+-]) | (?<=\w.)(?=[+-]) | (?<=[+-].)(?=\w) )""",
    re.VERBOSE,
)
_STYLE_SPACES = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?<=[{};,:])\s+|;?\s+(?=})|\s+(?={)""")


def smaller_script(source: str) -> str:
    """Each line keeps its number."""
    return _smaller(source, _SCRIPT_SPACES)


def smaller_styles(source: str) -> str:
    return _smaller(source, _STYLE_SPACES)


def _smaller(source: str, spaces: re.Pattern[str]) -> str:
    code = _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    return "".join(filter(None, spaces.split(_INDENTS_AND_TYPES.sub("", code))))
