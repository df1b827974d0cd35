"""The rules in players' sentences, written from the rules data so that the two cannot differ."""

from dataclasses import dataclass

from ..messages import Message
from .games import GAMES
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Topic:
    """One part of the rules."""

    id: str
    title: Message
    sentences: tuple[Message, ...]


def describe(rules: Rules) -> list[Topic]:
    """The whole rules of a game, in the order that a newcomer needs them."""
    topics = [
        ("deal", Message("rules.deal_title"), _deal(rules)),
        ("foundations", Message("rules.foundations_title"), _foundations(rules)),
        ("columns", Message("rules.columns_title"), _columns(rules)),
        ("runs", Message("rules.runs_title"), _runs(rules)),
        ("spaces", Message("rules.spaces_title"), _spaces(rules)),
        ("stock", Message("rules.stock_title"), _stock(rules)),
        ("end", Message("rules.end_title"), _end(rules)),
    ]
    return [Topic(name, title, tuple(sentences)) for name, title, sentences in topics]


def goal(rules: Rules) -> Message:
    """The aim of the game, in one sentence."""
    return Message(
        "rules.goal_wrapping" if rules.wrap else "rules.goal",
        cards=rules.pack_size,
        foundations=rules.foundations,
    )


def features(rules: Rules) -> dict[str, Message]:
    """A short label for each setting. Two values of a setting never share a label."""
    runs = {
        "none": Message("features.runs_none"),
        "king": Message("features.runs_king"),
        "any": Message("features.runs_any"),
    }
    face_up = {
        "top": Message("features.face_up_top"),
        "columns": Message("features.face_up_columns"),
        "all": Message("features.face_up_all"),
    }
    passes, reserve = Message("features.unlimited_passes"), Message("features.no_reserve")
    if rules.passes is not None:
        passes = Message("features.passes", count=rules.passes)
    if rules.reserve:
        reserve = Message("features.reserve", cards=rules.reserve)
    kings_only = rules.spaces == "king"
    return {
        "decks": Message("features.decks", count=rules.decks),
        "columns": Message("features.columns", count=rules.columns),
        "draw": Message("features.draw", draws=rules.draw),
        "passes": passes,
        "runs": runs[rules.runs],
        "spaces": Message("features.spaces_king" if kings_only else "features.spaces_any"),
        "take_back": Message("features.take_back" if rules.take_back else "features.no_take_back"),
        "reserve": reserve,
        "wrap": Message("features.wrap" if rules.wrap else "features.no_wrap"),
        "shape": Message("features.rising" if rules.shape == "rising" else "features.falling"),
        "face_up": face_up[rules.face_up],
    }


def differences(rules: Rules, other: Rules = GAMES["harp"].rules) -> list[Message]:
    """The labels of the settings in which `rules` differ from Harp, or from `other`."""
    labels = features(rules).items()
    return [label for name, label in labels if getattr(rules, name) != getattr(other, name)]


def standard_points(rules: Rules) -> list[tuple[Message, int]]:
    """What earns or costs points in standard scoring, leaving out what this game never does."""
    points = [(Message("rules.points_up"), 10), (Message("rules.points_from_waste"), 5)]
    if not rules.reserve and not rules.is_open:
        points.append((Message("rules.points_turn"), 5))
    if rules.take_back:
        points.append((Message("rules.points_take_back"), -15))
    # Beyond the listed draws, and beyond the third pass, every redeal costs the same.
    redealt = range(1, rules.passes or len(rules.draw) + 4)
    singly = [rules.draw_in(number) == 1 for number in redealt]
    if any(singly):
        event = Message("rules.points_redeal" if all(singly) else "rules.points_single_redeal")
        points.append((event, -100))
    if not all(singly[2:]):
        event = Message("rules.points_other_redeal" if any(singly) else "rules.points_late_redeal")
        points.append((event, -20))
    return points


def _deal(rules: Rules) -> list[Message]:
    said = [Message("rules.decks", count=rules.decks, cards=rules.pack_size)]
    if rules.reserve:
        said.append(Message("rules.deal_one_each", width=rules.columns))
        said.append(Message("rules.deal_reserve", cards=rules.reserve))
    else:
        rising, width = rules.shape == "rising", rules.columns
        said.append(Message("rules.deal_rising" if rising else "rules.deal_falling", width=width))
        said.append(Message("rules.deal_face_up" if rules.is_open else "rules.deal_last_face_up"))
    if rules.wrap:
        said.append(Message("rules.deal_base"))
    said.append(Message("rules.deal_stock", count=rules.pack_size - rules.cards_laid_out))
    return said if rules.has_luck else [*said, Message("rules.deal_stock_shown")]


def _foundations(rules: Rules) -> list[Message]:
    return [
        Message("rules.start_with_base" if rules.wrap else "rules.start_with_ace"),
        Message("rules.build_up_wrapping" if rules.wrap else "rules.build_up"),
        Message("rules.take_back" if rules.take_back else "rules.no_take_back"),
    ]


def _columns(rules: Rules) -> list[Message]:
    said = [Message("rules.build_down")]
    if rules.wrap:
        said.append(Message("rules.build_down_wrapping"))
    if rules.reserve:
        return [*said, Message("rules.free_cards_with_reserve")]
    under = Message("rules.waiting_under" if rules.is_open else "rules.turning_up")
    return [*said, Message("rules.free_cards"), under]


def _runs(rules: Rules) -> list[Message]:
    said = {
        "none": [Message("rules.runs_none"), Message("rules.runs_none_how")],
        "king": [
            Message("rules.runs_king_wrapping" if rules.wrap else "rules.runs_king"),
            Message("rules.runs_king_how"),
        ],
        "any": [Message("rules.runs_any"), Message("rules.runs_any_how")],
    }
    return [Message("rules.run"), *said[rules.runs]]


def _spaces(rules: Rules) -> list[Message]:
    reserve = rules.reserve
    match rules.spaces, rules.runs:
        case "king", "none":
            filler = Message("rules.refill_king" if reserve else "rules.fill_king")
        case "king", _:
            filler = Message("rules.refill_king_or_run" if reserve else "rules.fill_king_or_run")
        case _, "none":
            filler = Message("rules.refill_any" if reserve else "rules.fill_any")
        case _, "king":
            filler = Message("rules.refill_any_or_kings" if reserve else "rules.fill_any_or_kings")
        case _:
            filler = Message("rules.refill_any_or_run" if reserve else "rules.fill_any_or_run")
    return [Message("rules.space_with_reserve" if reserve else "rules.space"), filler]


def _stock(rules: Rules) -> list[Message]:
    said = [_draw(rules)]
    if max(rules.draw) > 1:
        said.append(Message("rules.draw_order"))
    if rules.passes == 1:
        return [*said, Message("rules.no_redeal")]
    said.append(Message("rules.redeal"))
    if rules.passes is None:
        return [*said, Message("rules.unlimited_passes")]
    return [*said, Message("rules.redeals", passes=rules.passes, count=rules.passes - 1)]


def _draw(rules: Rules) -> Message:
    if len(rules.draw) == 1:
        return Message("rules.draw", count=rules.draw[0])
    draws = [
        Message(
            "rules.draw_from_pass"
            if n == len(rules.draw) != rules.passes
            else "rules.draw_in_pass",
            count=count,
            number=n,
        )
        for n, count in enumerate(rules.draw, 1)
    ]
    return Message("rules.draw_by_pass", draws=draws)


def _end(rules: Rules) -> list[Message]:
    if rules.passes is None:
        return [Message("rules.win"), Message("rules.loss_unlimited")]
    loss = Message("rules.loss_one_pass" if rules.passes == 1 else "rules.loss")
    return [Message("rules.win"), loss]
