from itertools import count

from harp_solitaire import Game
from harp_solitaire.coach.planning.plans import Plan
from harp_solitaire.coach.planning.racing import Candidate, Race, candidates, recorded, winner

RACE = Race(rounds=(4, 4, 8), edge=0.05, noise=0.6)


def run(race, scores, priors=None):
    """Each candidate always scores the same. Gives the winner, and the rollouts that each had."""
    field = [Candidate(n, n, priors[n] if priors else 0) for n in range(len(scores))]
    rollouts = [0] * len(scores)

    def score(end, sample):
        rollouts[end] += 1
        return scores[end]

    return winner(race, field, count(), score), rollouts


def test_the_best_wins_and_the_hopeless_drop_out_early():
    assert run(RACE, [0.5, 0.1, 0.6]) == (2, [16, 4, 16])


def test_the_first_keeps_a_close_race():
    assert run(RACE, [0.5, 0.54])[0] == 0


def test_one_candidate_needs_no_rollout():
    assert run(RACE, [0.5]) == (0, [0])


def test_halving_drops_the_worse_half_however_close():
    assert run(RACE._replace(halving=True), [0.5, 0.51, 0.52, 0.6]) == (3, [16, 4, 4, 16])


def test_a_prior_counts_for_its_samples():
    scores, priors = [0.5, 0.7], [0.5, 0.4]
    assert run(RACE._replace(prior_samples=4), scores, priors)[0] == 1
    assert run(RACE._replace(prior_samples=40), scores, priors)[0] == 0


def test_races_are_recorded_only_while_asked_for():
    with recorded() as races:
        run(RACE, [0.5, 0.1, 0.6])
    run(RACE, [0.5, 0.6])
    assert races == [[(0, [0.5] * 16), (1, [0.1] * 4), (2, [0.6] * 16)]]


def test_of_plans_with_the_same_end_the_first_is_the_candidate():
    game = Game.deal("harp", 4)
    first, second = (Plan((move,), (game.position,), (), 0) for move in game.legal_moves()[:2])
    found = candidates(game.view, [first, first._replace(value=1), second])
    assert [candidate.plan for candidate in found] == [first, second]
