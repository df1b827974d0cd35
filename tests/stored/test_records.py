"""Each release's records, as text and as JSON, give the games that they were written from."""

from harp_solitaire import read_record, record_json
from support.samples import differences, each_release_with, read


@each_release_with("records.json")
def test_its_records_read(release):
    records = [
        (form, each["game"]) for each in read(release / "records.json") for form in each["forms"]
    ]
    assert {form.startswith("{") for form, _ in records} == {True, False}
    for form, then in records:
        game = read_record(form)
        now = {"deal": None, "rules": {}, **record_json(game), "position": game.position.to_json()}
        assert [*differences(then, now)] == [], form
