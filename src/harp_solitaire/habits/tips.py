"""A few tips for a newcomer to a game. Only those for the two Harps have been measured."""

from ..engine import Rules
from ..messages import Message


def tips(rules: Rules) -> list[Message]:
    """The most useful comes first."""
    if rules.reserve:
        said = [Message("tips.reserve_first"), Message("tips.spaces"), Message("tips.evenly")]
    elif rules.is_open:
        said = [Message("tips.find_low_cards"), Message("tips.look_under"), Message("tips.evenly")]
        said += [] if rules.has_luck else [Message("tips.read_the_stock")]
    elif rules.runs == "any":
        spaces = Message("tips.no_idle_space" if rules.spaces == "king" else "tips.keep_a_space")
        said = [Message("tips.turn_first"), spaces, Message("tips.evenly")]
    else:
        wait = Message("tips.wait" if rules.runs == "king" else "tips.wait_strict")
        said = [wait, Message("tips.send_up"), Message("tips.kings")]
    if rules.runs != "any" and rules.take_back:
        said.append(Message("tips.fetch"))
    if max(rules.draw) > 1:
        said.append(Message("tips.draw_order"))
    if rules.passes is None:
        said.append(Message("tips.no_hurry"))
    elif rules.runs == "any":
        said.append(Message("tips.one_pass" if rules.passes == 1 else "tips.few_passes"))
    return said
