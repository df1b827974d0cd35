"""Reading the trails that training keeps of its games."""


def positions_of(trail):
    """Each position's features, in order of row."""
    active, trail = [], trail.tolist()
    while trail:
        count = trail[0]
        for change in trail[1 : count + 1]:
            active.remove(~change) if change < 0 else active.append(change)
        yield sorted([trail[count + 1], *active])
        trail = trail[count + 3 :]
