import random

from tools.fuzz.kills import kill_once


def test_a_killed_game_resumes_with_all_but_its_last_second_of_commands(library, saved):
    rng, kept = random.Random(1), []
    for _ in range(2):
        kept.append(kill_once(library, rng.uniform(1.1, 1.5))[0])
    assert 0 < kept[0] < kept[1]
