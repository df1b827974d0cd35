"""The course: a puzzle for each idea, in the order in which they build on one another."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    text: str


LESSONS = {
    "65": Lesson("Make a place", "The card that you want to move needs one to build on."),
    "151": Lesson("Dig by going up", "A card can also leave for a foundation, in its turn."),
    "224": Lesson("Unpin a run", "A run moves a card at a time, so each needs its own place."),
    "446": Lesson("Park a card", "Send one card up, to open the card that lies under it."),
    "120": Lesson("Not up yet", "A card that could go up may do more as something to build on."),
    "519": Lesson("Fetch one back", "The top card of a foundation can come down again."),
    "306": Lesson("Fetch several", "If it has no place either, bring one down for it first."),
    "7": Lesson("Use the twin", "With two decks, a card can hop across to its holder's twin."),
    "23": Lesson("Room for a king", "A king needs a space, so clear a short column."),
    "264": Lesson("The king's run", "In Harp, a king takes its whole run along to a space."),
    "96": Lesson("Look ahead", "A card that you build on cannot move. Will you want it to?"),
    "669": Lesson("Build, or wait", "Waiting is not always wise. What could this card hold?"),
    "126": Lesson("Unpack the waste", "In the last pass, the columns can hold what cannot go up."),
}
"""By the number of each one's puzzle. These are never a day's puzzle, so the numbers must stay."""
