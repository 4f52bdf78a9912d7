import pytest

from models.errors import InputError
from models.timeline import Epoch, data_within, timeline

# model level: side, Null Nova, Data Nova, Physical Nova, final well, cells of matter
TABLE = {
    0: (4, 5, 7, 9, 11, 25),
    1: (8, 11, 15, 17, 21, 81),
    2: (16, 23, 31, 35, 43, 324),
    3: (32, 45, 63, 69, 85, 1_225),
    4: (64, 91, 127, 139, 171, 4_900),
    5: (128, 181, 255, 277, 341, 19_321),
    6: (256, 363, 511, 555, 683, 77_284),
    7: (512, 725, 1023, 1109, 1365, 308_025),
    8: (1024, 1449, 2047, 2219, 2731, 1_232_100),
    9: (2048, 2897, 4095, 4437, 5461, 4_923_961),
}


@pytest.mark.parametrize("level", TABLE)
def test_every_counter(level):
    t = timeline(level)
    assert (t.side, t.null_nova, t.data_nova, t.physical_nova, t.final_well, data_within(t.physical_nova)) == TABLE[
        level
    ]


def test_epochs_change_at_the_events():
    t = timeline(6)
    firsts = {}
    for counter in range(t.source + 1):
        firsts.setdefault(t.epoch(counter), counter)
    assert firsts == dict(zip(Epoch, (0, 1, 363, 511, 555, 683, 684, t.source), strict=True))


@pytest.mark.parametrize("level", range(7))
def test_harmonic_h_falls_one_minus_three_over_h_through_the_life(level):
    t = timeline(level)
    for harmonic in range(3, t.harmonics + 1):
        counter = t.harmonic_counter(harmonic)
        assert 0 <= counter - t.physical_nova - (1 - 3 / harmonic) * t.life_flips + 1e-9 < 1
        assert t.harmonic(counter - 1) < harmonic <= t.harmonic(counter)
    assert t.harmonic(t.source) == 3 * 2**level


def test_moments_by_name_or_number():
    assert [timeline(6).counter_at(when) for when in ("genesis", "Null-Nova", "final_well", "600", 7)] == [
        0,
        363,
        683,
        600,
        7,
    ]


@pytest.mark.parametrize("when", ["", "soon", "-1", "1.5", "9999", "9" * 5000])
def test_other_moments_are_refused(when):
    with pytest.raises(InputError, match="is no moment"):
        timeline(6).counter_at(when)
