from harp_solitaire import GAMES
from harp_solitaire.deals.gentle.collection import gentle_deals
from harp_solitaire.play.games import dealing


def test_no_gentle_deal_comes_twice_and_then_easy_ones_follow(player):
    order, numbers = dealing.Order("klondike", pick="gentle"), gentle_deals(GAMES["klondike"].rules)
    dealt = []
    for _ in numbers:
        chosen = player.run(dealing.with_gentle_deal, order)
        assert not chosen.needs_solver
        dealt.append(player.read(player.deal("draw", **chosen._asdict())))
    assert sorted(int(game["deal"]) for game in dealt) == sorted(numbers)
    assert {game["pick"] for game in dealt} == {"gentle"}
    assert dealing.choose(player.run(dealing.with_gentle_deal, order), seconds=60).pick == "easy"


def test_a_deal_is_gentle_by_its_number_alone_and_stays_so_in_an_export(player, elsewhere):
    number = gentle_deals(GAMES["harp"].rules)[0]
    orders = [
        {"deal": number},
        {"deal": 5, "pick": "gentle"},
        {"deal": number, "rules": {"passes": 1}},
    ]
    games = [player.deal("draw", **order) for order in orders]
    elsewhere.take(player.export())
    assert [elsewhere.read(game)["pick"] for game in games] == ["gentle", None, None]
