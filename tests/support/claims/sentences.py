"""Reasons that are one sentence."""

from .said import claim


@claim("whole", r"Move the {card} up to win the game\.")
def wins(said, card):
    return said.move.card == card and said.after.won


@claim("whole", r"The game is won\.")
def is_won(said):
    return said.position.won and not said.move


@claim("whole", r"No progress is possible: no card can move\.")
def nothing_moves(said):
    return not said.move and not said.position.won and not said.position.legal_moves()


@claim("whole", r"No progress is possible: cards can only go round in circles\.")
def only_circles(said):
    def left(position):
        return sum(position.face_down) + len(position.reserve + position.stock + position.waste)

    start, rules = said.position, said.position.rules
    queue, seen = [start], set()
    for position in queue:
        if left(position) < left(start) or position.cards_home > start.cards_home:
            return False
        for after in map(position.after, position.legal_moves()):
            # With no limit, passes are alike once the draw stops changing.
            lap = after.pass_number if rules.passes else min(after.pass_number, len(rules.draw))
            columns = sorted(zip(after.columns, after.face_down, strict=True))
            if (key := (*columns, *sorted(after.foundations), len(after.stock), lap)) not in seen:
                seen.add(key)
                queue.append(after)
    return not said.move and len(queue) > 1


@claim("whole", r"The coach sees no way forward, though there may be one\.")
def gives_up(said):
    return not said.move and not said.position.won
