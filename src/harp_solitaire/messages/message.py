"""A message: a kind and its values, which is also its own English text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self, TypeAlias

from .catalogue import ENGLISH, Catalogue

Value: TypeAlias = str | int | float | Sequence["Value"]


class Message(str):
    """A string that remembers what it says, so that no code has to read its words.

    `Message("reasons.empties", column=3)` is the entry `empties` of `en/reasons.json`, filled
    in. Write the kind as a literal, or as a choice between literals, so that the tests find it.

    Values are data: a card is "KS" and a column is 3. A value may also be a list, or another
    message that is a whole sentence or a name. One that names columns of the table is called
    `column`, `columns` or `..._column`.
    """

    __slots__ = ("kind", "values")

    kind: str
    values: Mapping[str, Value]

    def __new__(cls, kind: str, /, **values: Value) -> Self:
        message = super().__new__(cls, ENGLISH.word(kind, values))
        message.kind, message.values = kind, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], Mapping[str, Value]]:
        """Tells `pickle` and `copy` how to make this message again."""
        return (self.kind,), self.values

    @property
    def columns(self) -> list[int]:
        """Every column that this message or one inside it names, in rising order."""
        found = set[int]()
        for name, value in self.values.items():
            names_columns = name in ("column", "columns") or name.endswith("_column")
            for item in _items(value):
                if isinstance(item, Message):
                    found.update(item.columns)
                elif names_columns:
                    found.add(int(item))
        return sorted(found)

    @property
    def sentences(self) -> list["Message"]:
        """The messages that a paragraph is made of. Any other message is its only one."""
        if self.kind != "text.paragraph":
            return [self]
        inner = (item for item in _items(self.values["sentences"]) if isinstance(item, Message))
        return [sentence for message in inner for sentence in message.sentences]

    def worded(self, catalogue: Catalogue) -> str:
        """The text in another catalogue's language."""
        values = {name: _worded(value, catalogue) for name, value in self.values.items()}
        return catalogue.word(self.kind, values)

    def to_json(self) -> dict[str, Any]:
        """The message as plain data, with no words in it."""
        values = {name: _to_json(value) for name, value in self.values.items()}
        return {"kind": self.kind, "values": values, "columns": self.columns}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """The message that `to_json` made this data from."""
        return cls(data["kind"], **{name: _from_json(v) for name, v in data["values"].items()})


def paragraph(sentences: Iterable[Message | None]) -> Message:
    """Whole sentences, one after another. Any None is left out."""
    said = [sentence for sentence in sentences if sentence]
    return said[0] if len(said) == 1 else Message("text.paragraph", sentences=said)


def _items(value: Value) -> Sequence[str | int | float]:
    if isinstance(value, (str, int, float)):
        return (value,)
    return [item for inner in value for item in _items(inner)]


def _worded(value: Value, catalogue: Catalogue) -> Value:
    if isinstance(value, list | tuple):
        return [_worded(item, catalogue) for item in value]
    return value.worded(catalogue) if isinstance(value, Message) else value


def _to_json(value: Value) -> object:
    if isinstance(value, list | tuple):
        return [_to_json(item) for item in value]
    return value.to_json() if isinstance(value, Message) else value


def _from_json(data: Any) -> Any:
    if isinstance(data, list):
        return [_from_json(item) for item in data]
    return Message.from_json(data) if isinstance(data, dict) else data
