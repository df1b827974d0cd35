"""The catalogues and the code agree. The code is read, not run, so rare messages count too."""

import ast
import re

from jinja2 import Environment, nodes

from harp_solitaire.messages.catalogue import PLACEHOLDER
from harp_solitaire.messages.formatting import FORMATS
from support.catalogues import PACKAGE, read_entries, read_terms

TEMPLATES = {
    file.name: Environment().parse(file.read_text("utf-8"))
    for file in (PACKAGE / "page/templates").glob("*.html")
}


def kinds_in(node):
    """The kinds that an expression can be. One that is worked out at run time gives None."""
    if isinstance(node, ast.IfExp):
        return kinds_in(node.body) + kinds_in(node.orelse)
    if isinstance(node, nodes.CondExpr):
        return kinds_in(node.expr1) + kinds_in(node.expr2)
    return [node.value if isinstance(node, ast.Constant | nodes.Const) else None]


def read_uses():
    """The place, the kind and the names of the values, for each message that the code makes."""
    uses = []
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Message":
                place = f"{file.relative_to(PACKAGE)}:{node.lineno}"
                names = {keyword.arg for keyword in node.keywords}
                uses += [(place, kind, names) for kind in kinds_in(node.args[0])]
    for name, template in TEMPLATES.items():
        for call in template.find_all(nodes.Call):
            if getattr(call.node, "name", None) == "Message":
                names = {keyword.key for keyword in call.kwargs}
                uses += [(f"{name}:{call.lineno}", kind, names) for kind in kinds_in(call.args[0])]
    return uses


ENTRIES, USES = read_entries("python"), read_uses()


def test_kinds_and_values_are_written_out():
    assert [place for place, kind, names in USES if kind is None or None in names] == []


def test_no_kind_is_missing():
    assert [(place, kind) for place, kind, _ in USES if kind not in ENTRIES] == []


def test_no_entry_is_unused():
    assert sorted(ENTRIES.keys() - {kind for _, kind, _ in USES}) == []


def test_values_match_the_placeholders():
    wrong = []
    for place, kind, names in USES:
        forms = ENTRIES.get(kind, {})
        wanted = {name for text in forms.values() for name, _ in PLACEHOLDER.findall(text)}
        if "_other" in forms:
            wanted.add("count")
        if forms and names != wanted:
            wrong.append(f"{place} gives {kind} {names}, but it takes {wanted}")
    assert wrong == []


def test_an_entry_has_both_plurals_or_neither():
    allowed = ({""}, {"_one", "_other"})
    assert [kind for kind, forms in ENTRIES.items() if set(forms) not in allowed] == []


def test_placeholders_are_well_formed():
    for text in (text for forms in ENTRIES.values() for text in forms.values()):
        assert "{{" not in PLACEHOLDER.sub("", text), text
        for _, formats in PLACEHOLDER.findall(text):
            assert set(formats.split(", ")[1:]) <= FORMATS | read_terms("en").keys(), text


def prose_in(template):
    """The words that a template shows or speaks by itself."""
    html = "".join(part.data for part in template.find_all(nodes.TemplateData))
    html = re.sub(r"<(script|style)\b.*?</\1>", "", html, flags=re.DOTALL)
    spoken = re.findall(r' (?:alt|aria-label|title|placeholder)="(.*?)"', html)
    return re.findall("[A-Za-z]{2,}", " ".join([re.sub(r"<[^>]*>|&\w+;", "", html), *spoken]))


def test_no_template_holds_words_of_its_own():
    assert prose_in(Environment().parse('<a title="Go {{ x }}">Play{{ y }}</a>')) == ["Play", "Go"]
    # The licences are English texts, so their page is in English.
    assert [name for name, template in TEMPLATES.items() if prose_in(template)] == ["licences.html"]
