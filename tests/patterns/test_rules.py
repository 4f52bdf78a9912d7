"""Rules' spellings, and what a player is told of a pattern's rule."""

import numpy as np
import pytest

from components.pattern import Pattern
from game.patterns import rule_notice
from models.rules import LifeRule, parse_life_rule


@pytest.mark.parametrize("text", ["B3/S23", "b3s23", "23/3", "S23/B3", "s32b3", " B3 / S23 ", "B3_S23", "Life"])
def test_the_spellings_of_life(text):
    assert parse_life_rule(text) == LifeRule(born=0b1000, survives=0b1100)


@pytest.mark.parametrize(
    ("text", "name"), [("HighLife", "B36/S23"), ("Day & Night", "B3678/S34678"), ("B234", "B234/S"), ("/2", "B2/S")]
)
def test_a_rule_has_one_name(text, name):
    assert parse_life_rule(text).name == name


def test_every_name_reads_back():
    for mask in range(512):
        rule = LifeRule(mask, 511 - mask)
        assert parse_life_rule(rule.name) == rule


@pytest.mark.parametrize("text", ["", "pulse", "23", "B9/S2", "B2c/S", "B2/S23V", "/2/3", "B3/S23:T9,9", "B3/B3"])
def test_other_rules_are_not_life_like(text):
    assert parse_life_rule(text) is None


def notice(rule, field):
    return rule_notice(Pattern(np.ones((1, 1), np.uint32), rule), field)


@pytest.mark.parametrize(("rule", "field"), [(None, "pulse"), ("B3/S23", "23/3"), ("LifeHistory", "B3/S23")])
def test_no_notice_when_the_field_runs_the_rule(rule, field):
    assert notice(rule, field) is None


@pytest.mark.parametrize(
    ("rule", "field", "words", "offer"),
    [
        ("B36/S23", "pulse", "made for B36/S23. The field runs the pulse rule", "B36/S23"),
        ("pulse", "B3/S23", "made for the pulse rule", "pulse"),
        ("LifeHistory:T30+7,20", "pulse", "bounded grid (T30+7,20)", "B3/S23"),
        ("B3/S23:P9,9", "B3/S23", "bounded grid", None),
        ("B2c/S", "B3/S23", "B2c/S, which Pulsecore cannot run", None),
    ],
)
def test_another_rule_is_named_and_offered_if_it_can_run(rule, field, words, offer):
    assert words in notice(rule, field).text
    assert notice(rule, field).offer == offer
