"""The course: a puzzle for each idea, in the order in which they build on one another."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    text: str


LESSONS = {
    "65": Lesson("Make a place", "To turn a face-down card, find the card on it a place."),
    "151": Lesson("Dig by going up", "A card can also leave for a foundation, in its turn."),
    "224": Lesson("Unpin a run", "A run moves a card at a time, so each needs its own place."),
    "446": Lesson("Park a card", "Put one on a foundation, to build on the card under it."),
    "120": Lesson("Not up yet", "A card that could go up may do more as something to build on."),
    "519": Lesson("Fetch one back", "The top card of a foundation can come down again."),
    "306": Lesson("Fetch several", "A card coming down may need another fetched to hold it."),
    "7": Lesson("Use the twin", "There are two of each card. Move from one to the other."),
    "23": Lesson("Room for a king", "A king needs a space, so clear a short column."),
    "264": Lesson("The king's run", "In Harp, a king takes its whole run along to a space."),
    "96": Lesson("Look ahead", "A card that you build on cannot move. Will you want it to?"),
    "669": Lesson("Build, or wait", "Waiting is not always wise. What could this card hold?"),
    "126": Lesson("Unpack the waste", "In the last pass, the columns can hold what cannot go up."),
}
"""By the number of each one's puzzle. These are never a day's puzzle, so the numbers must stay."""
