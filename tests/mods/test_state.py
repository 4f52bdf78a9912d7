"""A mod's state is the universe's: it is sorted, saved, rewound and digested with the rest."""

import time
from contextlib import closing

import numpy as np
import pytest

import pulsecore
from game.runner import Runner

SMALL = pulsecore.Genesis(model_level=3)
TIMELINE = SMALL.timeline
TAGS = """
@dataclass
class Tag:
    body: int
    u: int = 0
    taken_by: int = 0
class Tagging(pulsecore.System):
    def process(self, world):
        if world.counter == world.timeline.physical_nova:
            world.bodies["twin"][:] = world.bodies.id
            for body in range(len(world.bodies)):
                world.add(world.body(body), Tag(body))
        for _, link, tag in world.query(pulsecore.BodyLink, Tag):
            tag.u = int(world.bodies.u[world.body_rows()[link.body]])
def taken(world, event):
    world.get(world.body(event.data["body"]), Tag).taken_by = event.data["well"]
def setup(mod):
    mod.component(Tag)
    mod.body_column("twin", np.uint32)
    mod.system(Tagging)
    mod.on("body_taken", taken)
    mod.law("appetite", lambda share: 50.0)
"""
COUNTING = """
@dataclass
class Count:
    flips: int = 0
class NAMESystem(pulsecore.System):
    def process(self, world):
        world.one(Count).flips += 1
        world.cells.data *= np.float32(FACTOR)
        world.cells.data += world.random().random()
def push(world, kick):
    world.bodies.vu[:] = world.bodies.vu * FACTOR + 1e-4
def setup(mod):
    mod.component(Count)
    mod.system(NAMESystem)
    mod.force(push)
"""


def digest(*mods):
    with pulsecore.live(SMALL, registry=pulsecore.load_mods(*mods)) as simulation:
        return simulation.digest()


def counting(write, name, factor):
    return write(f"{name}.py", COUNTING.replace("NAME", name.title()).replace("FACTOR", str(factor)))


def tags_in(frame, kind):
    """Each tag by its entity, having checked that it lies with its own body."""
    tags, rows = dict(frame.get(kind)), np.argsort(frame.bodies.id)
    assert (frame.bodies["twin"] == frame.bodies.id).all()
    assert [(entity, tag.body) for entity, tag in tags.items()] == [
        (entity, link.body) for entity, link in frame.get(pulsecore.BodyLink)
    ]
    assert [tag.u for tag in tags.values()] == frame.bodies.u[rows].tolist()
    return tags


def frame_at(runner, counter):
    deadline = time.monotonic() + 120
    while (frame := runner.poll().frame) is None or frame.counter != counter:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return frame


def test_a_component_follows_its_body_through_sorting_saving_and_reverse(write, module, tmp_path):
    registry = pulsecore.load_mods(write("tags.py", TAGS))
    kind, middle = module("tags").Tag, TIMELINE.physical_nova + 6
    with pulsecore.live(SMALL, until=middle, registry=registry) as simulation:
        early = simulation.frame()
    with pulsecore.live(SMALL, registry=registry, out=tmp_path / "life.run") as simulation:
        late = simulation.frame()
    assert (early.bodies.id != late.bodies.id).any()
    tags = tags_in(late, kind)

    swallowed = set(late.bodies.id[late.bodies.state == pulsecore.State.TAKEN].tolist())
    assert swallowed and {tag.body for tag in tags.values() if tag.taken_by} == swallowed

    run = pulsecore.read_run(tmp_path / "life.run", registry)
    assert tags_in(run.frame(), kind) == dict(run.stored_frame(run.counter).get(kind)) == tags

    with closing(Runner(SMALL, registry)) as runner:
        runner.seek(TIMELINE.final_well)
        frame_at(runner, TIMELINE.final_well)
        runner.step(middle - TIMELINE.final_well)
        assert tags_in(frame_at(runner, middle), kind) == tags_in(early, kind)


def test_neither_the_order_of_mods_nor_their_folders_change_the_digest(write, tmp_path):
    one, two = counting(write, "one", 0.5), counting(write, "two", 0.75)
    both = digest(one, two)
    assert len({both, digest(one), digest(two), digest()}) == 4
    for folder, path in (("z", one), ("a", two)):
        (tmp_path / folder).mkdir()
        path.rename(tmp_path / folder / path.name)
    assert digest(tmp_path / "a" / "two.py", tmp_path / "z" / "one.py") == both


def test_a_view_mod_is_no_part_of_the_digest_or_the_run(examples, tmp_path):
    registry = pulsecore.load_mods(examples / "trails.py")
    with pulsecore.live(SMALL, registry=registry, out=tmp_path / "life.run") as simulation:
        assert simulation.digest() == digest()
    assert pulsecore.read_run(tmp_path / "life.run").mismatch is None


def test_without_one_of_two_mods_the_other_s_data_is_still_read(write, module, tmp_path):
    one, two = counting(write, "one", 0.5), counting(write, "two", 0.75)
    pulsecore.live(SMALL, registry=pulsecore.load_mods(one, two), out=tmp_path / "life.run").close()
    one.unlink()
    run = pulsecore.read_run(tmp_path / "life.run", pulsecore.load_mods(two))
    assert "'one', which is not loaded" in run.notice
    ((_, count),) = run.frame().get(module("two").Count)
    assert count.flips == TIMELINE.final_well - 1


def test_each_piece_has_a_stream_of_its_own_that_no_other_mod_moves(system):
    def drawn(*mods):
        with pulsecore.live(SMALL, until=3, registry=pulsecore.load_mods(*mods)) as simulation:
            return [event.data["values"] for event in simulation.events if event.kind == "a"]

    body = "world.emit(__name__, values=[world.random().random(), world.random().random()])"
    a, b = system(body, "a.py"), system(body, "b.py")
    b.write_text(b.read_text().replace("Probe", "Earlier"))
    assert drawn(a) == drawn(a, b) and len(set(np.ravel(drawn(a)))) == 4


def test_a_system_can_stand_anywhere_or_replace_another(write):
    text = """
    class Zero(pulsecore.System):
        def process(self, world): pass
    class Early(Zero): pass
    def setup(mod):
        mod.system(Zero, replaces="StarSystem")
        mod.system(Early, before="MatterSystem")
    """
    registry = pulsecore.load_mods(write("dark.py", text))
    names = " ".join(slot.name for slot in registry.schedule())
    assert "Early MatterSystem" in names and "GasSystem Zero WellSystem" in names
    with pulsecore.live(SMALL, registry=registry) as simulation:
        assert simulation.frame().figures["stars"] == 0


def test_a_command_that_fails_leaves_nothing_behind_and_a_lost_rule_gives_way(write, module):
    text = """
    @dataclass
    class Smudge: pass
    def smudge(world, command):
        world.cells.data[:] = 7
        raise RuntimeError("half done")
    def setup(mod):
        mod.command(Smudge, smudge)
        mod.rule("still", lambda world: None)
    """
    registry, failures = pulsecore.load_mods(write("smudge.py", text)), []
    with closing(Runner(pulsecore.Genesis(model_level=2, rule="still"), registry)) as runner:
        runner.on_mod_failure = failures.append
        runner.seek(5)
        frame_at(runner, 5)
        runner.send(module("smudge").Smudge())
        runner.step(2)
        assert not frame_at(runner, 7).cells.data.any()
        assert [str(failure) for failure in failures] == [
            "mod smudge: command Smudge failed at flip 5 (smudge.py, line 6): RuntimeError: half done"
        ]
        runner.use(pulsecore.load_mods())
        runner.step(1)
        assert frame_at(runner, 8).genesis.rule == "pulse"


def test_a_command_is_obeyed_as_a_replay_will_read_it(write, module):
    text = """
    @dataclass
    class Dose: size: float
    def dose(world, command):
        command.size += 0.1
        world.figure("dose", command.size)
    def setup(mod): mod.command(Dose, dose)
    """
    registry = pulsecore.load_mods(write("dose.py", text))
    with pulsecore.live(SMALL, [module("dose").Dose(np.float32(0.5))], until=1, registry=registry) as simulation:
        assert (simulation.frame().figures["dose"], simulation.journal[0].command.size) == (0.6, 0.5)
        with pytest.raises(pulsecore.ModError, match=r"NaN to Dose\.size"):
            simulation.send(module("dose").Dose(np.nan))


def test_a_refused_command_is_not_a_failure(examples, module):
    with pulsecore.Simulation(SMALL, pulsecore.load_mods(examples / "fling.py")) as simulation:
        with pytest.raises(pulsecore.InputError, match=r"^there is nothing to fling") as caught:
            simulation.send(module("fling").Fling(0, 0, 1, 1, 1))
        assert not isinstance(caught.value, pulsecore.ModError) and not simulation.journal


def test_a_dict_keeps_its_order_and_its_whole_number_keys_across_a_restore(write, module):
    text = """
    @dataclass
    class Seen: flips: dict[int, str] = field(default_factory=dict)
    class Note(pulsecore.System):
        def process(self, world): world.one(Seen).flips[-world.counter] = "seen"
    def setup(mod):
        mod.component(Seen)
        mod.system(Note)
    """
    with pulsecore.live(SMALL, until=4, registry=pulsecore.load_mods(write("seen.py", text))) as simulation:
        simulation.restore(simulation.snapshot())
        with simulation.world() as world:
            assert list(world.one(module("seen").Seen).flips) == [-2, -3, -4]


def test_a_mended_mod_goes_back_to_the_place_that_its_failure_kept_it_from(write):
    text = """
    class Trip(pulsecore.System):
        def process(self, world): assert world.counter != TRIP
    def setup(mod): mod.system(Trip)
    """
    with closing(Runner(SMALL, pulsecore.load_mods())) as runner:
        runner.seek(30)
        frame_at(runner, 30)
        runner.use(pulsecore.load_mods(write("trip.py", text.replace("TRIP", "20"))))
        frame_at(runner, 19)
        runner.use(pulsecore.load_mods(write("trip.py", text.replace("TRIP", "-1"))))
        assert frame_at(runner, 30).counter == 30


def test_a_branch_says_which_commands_no_mod_obeys(examples, module):
    with closing(Runner(SMALL, pulsecore.load_mods(examples / "fling.py"))) as runner:
        runner.seek(TIMELINE.physical_nova)
        runner.send(module("fling").Fling(0, 0, 0.1, 0, 0.2))
        frame_at(runner, TIMELINE.physical_nova)
        runner.use(pulsecore.load_mods())
        heard, deadline = [], time.monotonic() + 60
        while not heard and time.monotonic() < deadline:
            heard = [event.data["message"] for event in runner.poll().events if event.kind == "refused"]
        assert heard[0].startswith("this branch has no fling.Fling")
