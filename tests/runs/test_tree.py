from pathlib import Path

from msgspec.structs import replace

from components.genesis import Genesis
from game.library.naming import export_path
from game.library.shelf import Card
from game.library.tree import lay_out
from game.runs.manifest import Parent, new_manifest
from systems.registry import Registry


def card(name, parent=None, generation=0, depth=28, saved=0):
    manifest = new_manifest(Genesis(depth=depth, generation=generation), Registry(), parent and Parent(parent, 2))
    return Card(Path(name), 0, replace(manifest, id=name, saved=saved))


def test_children_stand_right_of_their_parent_with_the_latest_line_on_top():
    cards = [card("old", saved=5), card("root"), card("up", "root", 1, 28.5), card("down", "root", 1, 27, saved=3)]
    cards += [card("deep", "up", 2, 29, saved=9), card("orphan", "gone", 4, saved=1)]
    assert [(node.manifest.id, node.column, node.row, node.ascendant) for node in lay_out(cards)] == [
        ("root", 0, 0, False),
        ("up", 1, 0, True),
        ("deep", 2, 0, True),
        ("down", 1, 1, False),
        ("old", 0, 2, False),
        ("orphan", 0, 3, False),
    ]


def test_a_long_line_and_a_false_loop_are_both_laid_out():
    line = [card(str(n), str(n - 1), n) for n in range(3000)]
    assert lay_out(line)[-1].column == 2999
    assert len(lay_out([card("a", "b"), card("b", "a"), card("c", "c")])) == 3


def test_an_export_stays_in_its_folder_and_replaces_nothing(tmp_path):
    manifest = replace(card("a").manifest, name="../../x/..")
    (first := export_path(manifest, ".png", tmp_path)).touch()
    assert first.parent == tmp_path and export_path(manifest, ".png", tmp_path) != first
