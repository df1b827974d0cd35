"""The catalogues and the code agree. The code is read, not run, so rare messages count too."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path

import harp_solitaire
from harp_solitaire.messages.catalogue import PLACEHOLDER
from harp_solitaire.messages.formatting import FORMATS

PACKAGE = Path(harp_solitaire.__file__).parent


def read_entries():
    """For each kind, its text under each plural ending. The ending is "" if it has no plurals."""
    entries = defaultdict(dict)
    for file in (PACKAGE / "messages/en").glob("*.json"):
        if file.stem == "terms":  # The formats' words, which are not messages.
            continue
        pairs = json.loads(file.read_bytes(), object_pairs_hook=list)
        assert len(pairs) == len(dict(pairs)), f"{file.name} repeats a key"
        for key, text in pairs:
            stem, ending = re.fullmatch(r"(\w+?)(_one|_other|)", key).groups()
            entries[f"{file.stem}.{stem}"][ending] = text
    return dict(entries)


def kinds_in(node):
    """The kinds that an expression can be. One that is worked out at run time gives None."""
    if isinstance(node, ast.IfExp):
        return kinds_in(node.body) + kinds_in(node.orelse)
    return [node.value if isinstance(node, ast.Constant) else None]


def read_uses():
    """The place, the kind and the names of the values, for each message that the code makes."""
    uses = []
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Message":
                place = f"{file.relative_to(PACKAGE)}:{node.lineno}"
                names = {keyword.arg for keyword in node.keywords}
                uses += [(place, kind, names) for kind in kinds_in(node.args[0])]
    return uses


ENTRIES, USES = read_entries(), read_uses()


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
            assert set(formats.split(", ")[1:]) <= FORMATS.keys(), text
