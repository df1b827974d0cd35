"""A Gymnasium environment for every game. Importing this module registers them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import prod
from typing import Any, Literal, cast

import numpy as np
from numpy.typing import NDArray

from .engine import GAMES, HIDDEN, Game, Move, Rules, View, rules_for
from .engine.cards import DECK, RANKS, Pile
from .engine.house import house_rules
from .engine.rules import MAX_PASSES
from .engine.table import COLUMN_NAMES, FOUNDATION_NAMES

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environment needs the gym extra. Run: pip install "harp-solitaire[gym]"',
        name=error.name,
    ) from error

__all__ = ["HarpEnv"]

Observation = dict[str, NDArray[np.uint8]]

_STEPS_PER_CARD = 20
_CODES = {card: code for code, card in enumerate((*DECK, HIDDEN), 1)}


class HarpEnv(gymnasium.Env[Observation, np.int64 | int]):
    """One game an episode, seen as the player sees it. docs/gymnasium.md has the encodings."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        game: str = "harp",
        rules: Mapping[str, object] | None = None,
        reward: Literal["win", "cards"] = "win",
        render_mode: str | None = None,
    ) -> None:
        if reward not in ("win", "cards"):
            raise ValueError(f'reward is "win" or "cards", not {reward!r}.')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode is "ansi" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self._rules = rules_for(game, rules)
        self._reward = reward
        self._actions = _Actions(self._rules)
        self._shapes = _pile_shapes(self._rules)
        self._game: Game | None = None
        self._legal: dict[int, Move] = {}
        self.action_space = spaces.Discrete(self._actions.count)
        piles = {name: _box(shape, _CODES[HIDDEN]) for name, shape in self._shapes.items()}
        counters = {"pass": _box((1,), MAX_PASSES), "base_rank": _box((1,), len(RANKS))}
        self.observation_space = cast(spaces.Space[Observation], spaces.Dict(piles | counters))

    @property
    def game(self) -> Game:
        """The episode's game, for saving or solving it. It holds the hidden cards too."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a deal drawn from the seed, or the one in `options={"deal": 617}`."""
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"deal"}:
            raise ValueError(f'The only option is "deal", not {unknown.pop()!r}.')
        number = options["deal"] if "deal" in options else int(self.np_random.integers(1, 2**63))
        self._game = Game.deal(self._rules.game, number, house_rules(self._rules))
        return self._look(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that the mask rules out changes nothing."""
        game, reward = self.game, 0.0
        if not 0 <= action < self._actions.count:
            raise ValueError(f"Actions are 0 to {self._actions.count - 1}, not {action}.")
        move = self._legal.get(int(action))
        if move:
            game.play(move)
            if self._reward == "cards":
                reward = float((move.target[0] == "f") - (move.source[0] == "f"))
            else:
                reward = float(game.won)
        observation, info = self._look(illegal=move is None)
        return observation, reward, not self._legal, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. Libraries for masked learning look for this name."""
        mask = np.zeros(self._actions.count, np.int8)
        mask[list(self._legal)] = 1
        return mask

    def legal_actions(self) -> dict[int, Move]:
        """Each legal action, and the move that it stands for."""
        return dict(self._legal)

    def render(self) -> Any:
        return _text(self.game.view) if self.render_mode else None

    def _look(self, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        view = self.game.view
        won = view.won
        self._legal = {} if won else self._actions.legal(view)
        piles = {
            "columns": view.columns,
            "foundations": [pile[-1:] for pile in view.foundations],
            "stock": [view.stock],
            "waste": [view.waste[::-1]],
            "reserve": [view.reserve[::-1]],
        }
        observation = {name: _encode(piles[name], shape) for name, shape in self._shapes.items()}
        observation["pass"] = np.array([min(view.pass_number, MAX_PASSES)], np.uint8)
        observation["base_rank"] = np.array([RANKS.index(view.base_rank) + 1], np.uint8)
        return observation, {"action_mask": self.action_masks(), "won": won, "illegal": illegal}


class _Actions:
    """Action 0 turns the stock. The rest form a grid of cards to lift and places to put them."""

    def __init__(self, rules: Rules) -> None:
        columns = COLUMN_NAMES[: rules.columns]
        # Two piles name a move, unless several parts of one run could go to the same place.
        ambiguous = rules.runs != "none" and (rules.spaces == "any" or rules.wrap)
        self._longest = _longest_run(rules) if ambiguous else 1
        others = ["w", *["r"] * bool(rules.reserve)]
        others += FOUNDATION_NAMES[: rules.foundations * rules.take_back]
        lifts = [name for name in columns for _ in range(self._longest)] + others
        self._lifts = {name: lifts.index(name) for name in (*columns, *others)}
        self._targets = dict.fromkeys(FOUNDATION_NAMES, rules.columns)
        self._targets |= {name: index for index, name in enumerate(columns)}
        self._width = rules.columns + 1
        self.count = 1 + len(lifts) * self._width

    def legal(self, view: View) -> dict[int, Move]:
        actions: dict[int, Move] = {}
        for move in view.legal_moves():
            if not move.card:
                actions[0] = move
                continue
            lift = self._lifts[move.source]
            if self._longest > 1 and move.source.isdigit():
                lift += view.pile(move.source)[::-1].index(move.card)
            # Foundations that take the same card are alike, so the leftmost stands for all.
            actions.setdefault(1 + lift * self._width + self._targets[move.target], move)
        return actions


def _longest_run(rules: Rules) -> int:
    return rules.pack_size if rules.wrap else len(RANKS)


def _pile_shapes(rules: Rules) -> dict[str, tuple[int, ...]]:
    most_hidden = 0 if rules.reserve else rules.columns - 1
    talon = (rules.pack_size - rules.cards_laid_out,)
    return {
        "columns": (rules.columns, most_hidden + _longest_run(rules)),
        "foundations": (rules.foundations,),
        "stock": talon,
        "waste": talon,
        **({"reserve": (rules.reserve,)} if rules.reserve else {}),
    }


def _box(shape: tuple[int, ...], highest: int) -> spaces.Space[Any]:
    return spaces.Box(0, highest, shape, np.uint8)


def _encode(piles: Sequence[Pile], shape: tuple[int, ...]) -> NDArray[np.uint8]:
    room = prod(shape) // len(piles)
    codes = bytearray().join([_padded(pile, room) for pile in piles])
    return np.ndarray(shape, np.uint8, codes)


@lru_cache(maxsize=4096)
def _padded(pile: Pile, room: int) -> bytes:
    """Cached, since a move leaves all but two piles as they were."""
    return bytes(map(_CODES.__getitem__, pile)).ljust(room, b"\0")


def _text(view: View) -> str:
    def top(pile: Pile) -> str:
        return pile[-1] if pile else "--"

    passes = f" of {view.rules.passes}" if view.rules.passes else ""
    reserve = f"  reserve {top(view.reserve)} ({len(view.reserve)})" if view.rules.reserve else ""
    rows = [COLUMN_NAMES[: len(view.columns)], *zip_longest(*view.columns, fillvalue="")]
    lines = [
        f"pass {view.pass_number}{passes}  stock {len(view.stock)}  "
        f"waste {top(view.waste)} ({len(view.waste)}){reserve}",
        "foundations " + " ".join(map(top, view.foundations)),
        *(" ".join(f"{cell:>2}" for cell in row).rstrip() for row in rows),
    ]
    return "\n".join(lines) + "\n"


for _game in GAMES.values():
    gymnasium.register(
        f"HarpSolitaire/{_game.id}-v0",
        f"{__name__}:HarpEnv",
        max_episode_steps=_STEPS_PER_CARD * _game.rules.pack_size,
        kwargs={"game": _game.id},
    )
