"""`harp replay`"""

from ..engine import Game
from .options import FileArgument, FileGameOption, JsonOption, RuleOption, read_game
from .output import print_json, show


def replay(
    file: FileArgument,
    json: JsonOption = False,
    game: FileGameOption = None,
    rule: RuleOption = None,
) -> None:
    """Check a record, and show where it ends."""
    played = read_game(file, game, rule, "harp deal {deal} {flags}")
    if json:
        # No "deal" or "moves": beside a position, they would read as a record that starts there.
        end = played.position.to_json()
        print_json(
            {
                "game": played.rules.game,
                "won": played.won,
                "played": len(played.moves),
                "position": end,
            }
        )
    else:
        from .board import board

        show(board(played), _outcome(played))


def _outcome(game: Game) -> str:
    played = len(game.moves)
    moves = "1 move" if played == 1 else f"{played:,} moves"
    if game.won:
        return f"Won in {moves}."
    home = f"{game.position.cards_home} of {game.rules.pack_size} cards are on the foundations"
    return f"After {moves}, {home}" + ("." if game.legal_moves() else ", and no move is left.")
