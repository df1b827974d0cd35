import json

from harp_solitaire import advice, record_json
from support.blunders import BETTER, PIN, pinned
from support.command import harp

RECORD = json.dumps(record_json(pinned()))


def test_json_is_the_librarys_analysis_under_both_spellings():
    found = json.loads(harp("analyse", "-", "--json", stdin=RECORD).out)
    assert found.items() >= advice.analyse(pinned()).to_json().items()
    assert json.loads(harp("analyze", "-", "--json", stdin=RECORD).out) == found
    assert (found["moments"][-1]["played"], found["moments"][-1]["better"]) == ([PIN], [*BETTER])


def test_people_are_told_the_story_and_each_moment():
    said = harp("analyse", "-", stdin=RECORD).out
    assert "Accuracy" in said and f"Move 5, {PIN}, takes the coach from" in said
    assert f"Better: {' '.join(BETTER)}" in said


def test_under_house_rules_they_are_told_why_there_is_no_figure():
    said = harp("analyse", "-", stdin="Game: harp\nDeal: 1\nRules: passes=1\ndraw").out
    assert "not been measured" in said and "%" not in said and "Accuracy" not in said
