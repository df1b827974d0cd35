"""No sentence is joined from fragments: a message inside another is a sentence or a name."""

import re
from contextlib import suppress

import pytest

from harp_solitaire import GAMES, Game, HarpError, advice, read_record, rules_for
from harp_solitaire.advice.drills.collection import DRILLED, Drill, lines_for
from harp_solitaire.advice.drills.words import explanation, question
from harp_solitaire.advice.puzzles.collection import entries, find
from harp_solitaire.advice.puzzles.words import words_for
from harp_solitaire.formats.records import record_json
from harp_solitaire.messages import Message, paragraph
from harp_solitaire.messages.catalogue import ENGLISH, PLACEHOLDER
from harp_solitaire.messages.languages import LANGUAGES
from harp_solitaire.page.links import Links
from harp_solitaire.page.reading import rules_page
from support.blunders import pinned
from support.catalogues import read_entries
from support.puzzles import mistake

ADVICE = ("asides.", "departures.", "draws.", "drills.", "explanations.", "harms.", "hints.")
ADVICE += ("outcomes.", "preparations.", "puzzles.", "reasons.", "story.")
"""The subjects that hold nothing but sentences."""
NAMES = ("habits.", "piles.", "features.", "pictures.", "positions.copies_in")
NAMES += ("rules.draw_in_pass", "rules.draw_from_pass")
"""Kinds that are names, labels or the items of a list."""
PROPER_NAMES = ("games.", "text.card")
"""These never change their form, so a sentence may have them anywhere."""
ENTRIES = {language: read_entries("python", language) for language in LANGUAGES}


def is_whole(text):
    return not text[0].islower() and text.endswith((".", "?", "!"))


def stands_apart(entry, name, marks=":.?!"):
    """Whether the value is in quotes, or only these marks part it from other words."""
    marked = PLACEHOLDER.sub(lambda found: "@" if found[1] == name else "", entry)
    if re.search(r"[“„«”]\s?@\s?[”“»]", marked):
        return True
    parts = (part for part in re.split(f"[{marks}]", marked) if "@" in part)
    return not re.search(r"[^\W\d]", "".join(parts))


def faults(kind, values):
    """The messages among these values that some language's sentence would have to agree with."""
    for name, value in values.items():
        for inner in value if isinstance(value, list | tuple) else [value]:
            if not isinstance(inner, Message):
                continue
            if is_whole(inner) or (inner.kind.startswith(NAMES) and kind != "text.paragraph"):
                forms = (text for each in ENTRIES.values() for text in each[kind].values())
                if all(stands_apart(text, name) for text in forms):
                    continue
            if not inner.kind.startswith(PROPER_NAMES):
                yield f"{inner.kind} in {kind}"


@pytest.fixture
def made(monkeypatch):
    """The kind and the values of each message that is made during the test."""
    found, word = [], ENGLISH.word

    def spy(kind, values):
        found.append((kind, values))
        return word(kind, values)

    monkeypatch.setattr(ENGLISH, "word", spy)
    return found


def hints():
    for name in ("harp", "canfield"):
        game = Game.deal(name, 3)
        while len(game.moves) < 80 and (move := advice.hint(game, ahead=3).move):
            game.play(move)


def reviews():
    advice.analyse(pinned("draw", "draw"))


def puzzles():
    for name in (*entries(), mistake()):
        words_for(find(name))


def drills():
    for drill in (Drill.parse(line) for habit in DRILLED for line in lines_for(habit)):
        question(drill), explanation(drill)


def rules():
    for each in (*(game.rules for game in GAMES.values()), rules_for("harp", {"draw": [3, 1]})):
        rules_page(each, Links())


def refusals():
    laid = record_json(Game(Game.deal("klondike", 1).start))["position"]
    for key in laid:
        for wrong in ({}, [], [[]], ["1D"], ["KD"], ["KD", "??"], ["KD"] * 999, 10**50):
            with suppress(HarpError):
                read_record({"game": "klondike", "position": laid | {key: wrong}})


@pytest.mark.parametrize("speak", [hints, reviews, puzzles, drills, rules, refusals])
def test_a_message_inside_another_is_a_whole_sentence_or_a_name(made, speak):
    speak()
    assert any(isinstance(item, Message) for _, values in made for item in _flat(values))
    assert {fault for kind, values in made for fault in faults(kind, values)} == set()


def _flat(values):
    return [item for v in values.values() for item in (v if isinstance(v, list | tuple) else [v])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_of_advice_is_whole_sentences(language):
    """This reaches the rare ones too. A value with no format could be a clause."""
    numbers = r"\w*column|count|passes|length|yours|move|last"
    numbers += "|percent|built|waited|hinted|taught|before|after"
    wrong = []
    for kind, forms in ENTRIES[language].items():
        for text in forms.values() if kind.startswith(ADVICE) else ():
            bare = [
                name
                for name, formats in PLACEHOLDER.findall(text)
                if "card" not in formats and "rank" not in formats
            ]
            # Swedish cards have no article, and so need no capital.
            opens_small = language != "sv" and re.match(r"\{\{(?![^}]*capital)\w+, ", text)
            loose = [n for n in bare if not re.fullmatch(numbers, n) and not stands_apart(text, n)]
            if not is_whole(text) or opens_small or loose:
                wrong.append(kind)
    assert wrong == []


FIGURES = r"\w*column|count|number|percent|dollars|\w*day|month|time|accuracy|ahead|at|best|counts"
FIGURES += r"|days|done|drills|first|last|\w+_figure|goal|height|width|home|id|kept|missed|misses"
FIGURES += "|lessons|level|lost_from|low|most|one|nine|zero|pack|passes|played|rating|right|status"
FIGURES += "|steps|streak|sum|used|version|won"
"""The names and the formats of the page's values that are always figures."""
FIGURES_IN = {
    "cards": ("naming.", "describe.drew", "my_game.spoken"),
    "rest": "describe.column",
    "rank": ("cards.spoken", "describe.pile_awaits"),
    "suit": "cards.spoken",
    "deal": ("games.", "new_game."),
    "games": ("level.", "progress."),
    "moves": "timeline.",
    "pass": ("describe.last_pass", "describe.pass"),
}
"""Where a value is a figure, or names cards."""
_NAMING_GAMES = ("house_rules.", "picker.", "refusals.", "welcome.")
_NAMING_COACHES = ("hints.", "level.", "review.", "settings.hints_from")
NAMES_IN = {
    "game": ("games.", "ladder.", "level.", "rescue.", "win."),
    "name": (*_NAMING_GAMES, *_NAMING_COACHES, "my_game."),
    "title": "puzzles.lesson_solved",
    "address": "feedback.",
    "key": "keys.",
    "letters": "language.",
}
"""Where a value is a game's name, a coach's, a pile's label or the like, which keeps its form."""


def loose_values(kind, text):
    """The values of one of the page's entries that its own words might have to agree with."""
    for name, formats in PLACEHOLDER.findall(text):
        asked = formats.split(", ")[1:]
        is_figure = any(re.fullmatch(FIGURES, each) for each in (name, *asked))
        is_card = re.search("card|rank|spoken", formats)
        is_fixed = kind.startswith((FIGURES_IN | NAMES_IN).get(name, ()))
        if not (is_figure or is_card or is_fixed or stands_apart(text, name, ":.?!·()")):
            yield name


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_put_into_the_pages_entries_stand_apart(language):
    entries = read_entries("page", language).items()
    texts = [(kind, text) for kind, forms in entries for text in forms.values()]
    assert [(kind, text) for kind, text in texts if [*loose_values(kind, text)]] == []
    assert [*loose_values("review.move", "You played {{move}} in move {{number}}.")] == ["move"]


def test_a_fragment_is_noticed():
    sentence, name = Message("reasons.spent"), Message("piles.stock")
    assert not list(faults("positions.in_pile", {"pile": name, "cause": sentence}))
    for wrong in (
        paragraph([sentence, name]),
        Message("positions.in_pile", pile=name, cause=Message("rules.points_up")),
        Message("notation.not_a_card", given=name),
        Message("notation.not_a_card", given=sentence),
    ):
        assert list(faults(wrong.kind, wrong.values)), wrong
