"""No text is clipped, overlapped or missing a glyph, and what a mod registers is on show."""

import pytest

from tests.harness.player import Player, Screen, needs_screen

pytestmark = needs_screen
SIZES = [(1280, 720), (420, 900), (640, 360), (3840, 2160)]


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    arguments = ("--model-level", 3, "--level", 512, "--seed", 2**63 - 1)
    with Screen(3840, 2160) as screen, Player(screen, tmp_path_factory.mktemp("home"), *arguments) as player:
        yield player


def faults_with(player, *panels):
    player.ask(f"[Panels.show(title) for title in {panels}]")
    for _ in range(2):  # ImGui measures a window in one frame, and places it in the next
        player.ask("None")
    faults, words = player.faults(), player.words().upper()
    assert all(title.upper() in words for title in panels[-1:])
    player.ask(f"[Panels.hide(title) for title in {panels}]")
    return faults


def test_the_audit_sees_each_kind_of_fault(player):
    widgets = "__import__('sys').modules['systems.view.hud.gui.widgets']"
    lines = f"[{widgets}.draw_text(w, *imgui.get_cursor_screen_pos(), (1, 1, 1, 1)) for w in ('宇', 'wide ' * 40)]"
    player.ask(f"view.registry.panels.update(Faulty=lambda view: {lines} and imgui.dummy((0, 30)))")
    assert {fault.partition(":")[0] for fault in faults_with(player, "Faulty")} == {
        "clipped",
        "overlapping",
        "no glyph",
    }
    player.ask("view.registry.panels.pop('Faulty') and None")


def test_a_mods_tool_key_and_panel_are_offered(player):
    mod = "__import__('sys').modules['systems.mod'].Mod('test', view.registry)"
    player.ask(f"{mod}.tool('Fling ##%s', lambda view, stroke: Toasts.show('flung') if stroke.ended else None)")
    player.ask(f"{mod}.key('control-alt-g', lambda view: Toasts.show('pressed'), 'Grow things')")
    player.ask(f"{mod}.panel('Census', lambda view: imgui.button('Count'))")
    player.click("Fling ##%s")
    player.click((640, 400))
    player.key("ctrl+alt+g")
    assert player.ask("[toast.title for toast in Toasts.shown]") == ["flung", "pressed"]
    player.click("Panels")
    player.click("Census")
    assert "CENSUS" in player.words()
    player.key("F1")
    assert "Ctrl+Alt+G\nGrow things" in player.words()
    player.key("Escape")


def test_every_screen_at_every_size(player):
    player.ask("setattr(Guide, 'step', 0) or Toasts.warn('a long complaint about /a/file/somewhere ' * 3)")
    for size in SIZES:
        player.resize(*size)
        for panels in (("Presets", "Genesis"), ("Constants", "Patterns"), ("Help",), ("Glossary",), ("Settings",)):
            assert faults_with(player, *panels) == [], (size, panels)
    player.resize(*SIZES[0])
    player.key("3", "space")
    player.wait("len(frame.children)")
    player.key("n", "l")
    for size in SIZES:
        player.resize(*size)
        for panels in ((), ("End card", "Readout", "Best wells", "Inspector")):
            assert faults_with(player, *panels) == [], (size, panels)
