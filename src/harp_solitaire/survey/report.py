"""A finished survey in words."""

from collections.abc import Sequence
from typing import Any

from ..engine import GAMES, rules_for
from ..engine.house import house_rules_line


def title(settings: dict[str, Any]) -> str:
    """Who played what: "Harp (passes=4), strategies without park"."""
    house = house_rules_line(rules_for(settings["game"], settings["rules"]))
    rules = f" ({house})" if house else ""
    without = f" without {', '.join(settings['without'])}" if settings.get("without") else ""
    ahead = f" {settings['ahead']} ahead" if settings.get("ahead") else ""
    return f"{GAMES[settings['game']].name}{rules}, {settings['player']}{without}{ahead}"


def percent(span: Sequence[float], form: str = "{:.2%}") -> str:
    """A range of shares, or one share if both ends read the same."""
    return " to ".join(dict.fromkeys(form.format(share) for share in span))


def points(span: Sequence[float], digits: int = 2) -> str:
    return percent([100 * share for share in span], f"{{:+z.{digits}f}}")


def lines(summary: dict[str, Any]) -> list[str]:
    deals = f"{summary['won']:,} of {summary['deals']:,} deals"
    if summary["player"] == "solver":
        counts = (
            f"Won {deals}; {summary['lost']:,} proven unwinnable; "
            f"{summary['unknown']:,} unknown after {summary['nodes']:,} nodes."
        )
    else:
        counts = f"Won {deals}."
    if summary["cut_short"]:
        counts += (
            f" {summary['cut_short']:,} were stopped at {summary['max_moves']:,} moves"
            " and count as lost."
        )
    rate = f"Win rate {percent(summary['bounds'])} (95% interval {percent(summary['interval'])})."
    text = [title(summary), counts, rate]
    if other := summary.get("against"):
        text.append(
            f"Against {other['title']}: {points(other['bounds'])} points "
            f"(paired 95% interval {points(other['interval'])}). "
            f"Won only here {other['only_here']:,}, only there {other['only_there']:,}."
        )
    return text
