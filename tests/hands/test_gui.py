import ast
import io
from pathlib import Path

import pytest
from imgui_bundle import imgui
from PIL import Image

from game.fonts import FILES
from systems.view.hands import chords
from systems.view.hud.gui import icons, theme
from systems.view.hud.gui.cursors import Cursor, cur_file
from systems.view.hud.gui.inputs import Click, interleaved

ROOT = Path(__file__).parents[2]
DOWN, UP = Click("mouse1", True), Click("mouse1", False)


def test_the_fonts_hold_every_character_that_the_game_can_show():
    sources = [
        path for package in ("components", "game", "models", "systems") for path in (ROOT / package).rglob("*.py")
    ]
    used = set()
    for path in sources:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        used.update(*(string for string in strings if isinstance(string, str)))
    named = {icon for name, icon in vars(icons).items() if name.isupper()}
    context = imgui.create_context()
    try:
        theme.load_fonts(FILES)
        letters = {letter for letter in used if letter.isprintable()}
        assert set("⁻⁰⁹×ℨ𝒞") <= letters
        for face, wanted in ((theme.Face.REGULAR, letters), (theme.Face.BOLD, letters), (theme.Face.ICONS, named)):
            assert not {letter for letter in wanted if not face.font.is_glyph_in_font(ord(letter))}
    finally:
        imgui.destroy_context(context)


def test_clicks_fall_where_they_were_made_in_a_slow_frame():
    path = [(1, 1), (1, 1), (5, 5), (5, 5), (7, 7), (9, 9), (9, 9), (20, 20)]
    assert interleaved(path, None, [DOWN, UP]) == [(1, 1), (1, 1), (5, 5), DOWN, (7, 7), (9, 9), UP, (20, 20)]
    assert interleaved([(5, 5), (6, 6)], (5, 5), [DOWN]) == [DOWN, (6, 6)]
    assert interleaved([(5, 5), (6, 6)], None, [DOWN]) == [(5, 5), (6, 6), DOWN]


@pytest.mark.parametrize(
    ("chord", "label"),
    [("Shift-Control-Z", "Ctrl+Shift+Z"), ("-", "-"), ("control--", "Ctrl+-"), ("page_up", "Page Up")],
)
def test_chords(chord, label):
    assert chords.label(chord) == label


def test_a_cursor_file_reads_back():
    picture = Image.open(io.BytesIO(cur_file(Cursor.MAGNIFIER, 64, FILES.icons)))
    assert (picture.format, picture.size) == ("CUR", (64, 64))
    assert picture.convert("L").getextrema() == (0, 255)
