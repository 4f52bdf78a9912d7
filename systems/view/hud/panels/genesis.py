"""The controls for all that Start locks."""

from imgui_bundle import imgui

from models.errors import InputError
from models.levels import MAX_HERITAGE, MAX_LEVEL, MAX_SPIN, MAX_TILT, MIN_HERITAGE
from models.rules import LIFE, NAMED_RULES, PULSE_RULE, parse_life_rule
from models.timeline import MAX_MODEL_LEVEL, field_side
from systems.seeds import fresh_seed
from systems.view.hands.draft import Draft
from systems.view.hud import lines
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.theme import CYAN, GOLD, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View

_AUTO = -1
_LIFE_LIKE = {
    LIFE: "Life",
    NAMED_RULES["highlife"]: "HighLife",
    NAMED_RULES["dayandnight"]: "Day & Night",
    NAMED_RULES["maze"]: "Maze",
    NAMED_RULES["diamoeba"]: "Diamoeba",
}
_SLIDERS = (
    ("heritage", "Heritage", MIN_HERITAGE, MAX_HERITAGE, 2, "", theme.MUTED,
     "How much the universe swells in its life: to twice this. Its children inherit it."),
    ("spin", "Spin", 0, MAX_SPIN, 3, "", GOLD,
     "Spin drags the field round as it fills, and so twists your painting. The gold arrow sets it too."),
    ("tilt", "Axis tilt", 0, MAX_TILT, 0, "°", CYAN,
     "How far the spin's axis leans. You can also pull the cyan arrow on the Pulsecore."),
    ("azimuth", "Axis turn", -180, 180, 0, "°", CYAN, "Which way the axis leans."),
)  # fmt: skip


def draw(view: View) -> None:
    draft, locked = view.resource(Draft), view.frame.counter > 0
    if locked:
        widgets.text("Start has locked it. Reverse to the start to change it.", theme.MUTED, Type.SMALL)
    with widgets.enabled(not locked):
        _level(view, draft)
        _model_level(view, draft)
        _rule(view, draft)
        _seed(view, draft)
        for key, name, low, high, digits, unit, colour, about in _SLIDERS:
            value = getattr(draft.genesis(view), key)
            moved = fields.slider(name, value, low, high, f"{value:.{digits}f}{unit}", about, colour)
            if moved != value:
                draft.edit(view, **{key: round(moved, digits)})


def _whole(name: str, value: int, width: float) -> int:
    typed = fields.entry(name, str(value), width).strip().replace(",", "")
    if not typed.isdecimal() or len(typed) > 30:
        raise InputError(f"the {name.lower()} must be a whole number, not {typed!r}")
    return int(typed)


def _level(view: View, draft: Draft) -> None:
    genesis, side = draft.genesis(view), imgui.get_frame_height()
    about = "A child's is set by its well." if genesis.generation else "The depth, from 0 to 512."
    fields.label("Level", f"{about} Matter lasts from level 12, and stars shine from 23.")
    with widgets.enabled(genesis.generation == 0):
        room = imgui.get_content_region_avail().x - 2 * (side + imgui.get_style().item_spacing.x)
        level = _whole("Level", genesis.level, room)
        for name, icon, by in (("Shallower", icons.MINUS, -1), ("Deeper", icons.PLUS, 1)):
            imgui.same_line()
            if widgets.icon_button(name, icon, tone=Tone.PLAIN, side=side):
                level = min(MAX_LEVEL, max(0, level + by))
    if level != genesis.level:
        draft.set(view, depth=level)
    if outlook := lines.outlook(genesis.level, view.registry.laws):
        widgets.text(f"At this level: {outlook}.", theme.ROSE, Type.SMALL)


def _model_level(view: View, draft: Draft) -> None:
    now = draft.genesis(view).model_level
    choices = {_AUTO: lines.dotted("Auto", str(now if draft.auto else draft.ten_second_level or ""))}
    choices |= {level: f"{level} · {field_side(level):,} cells" for level in range(MAX_MODEL_LEVEL + 1)}
    about = "How finely it is drawn. Auto is the finest whose whole life this machine replays in ten seconds."
    before = _AUTO if draft.auto else now
    picked = fields.choice("Model level", before, choices, about)
    if picked != before:
        draft.pick_model_level(view, None if picked == _AUTO else picked)


def _rule(view: View, draft: Draft) -> None:
    rule = draft.genesis(view).rule
    choices = {name: name.capitalize() for name in (PULSE_RULE, *view.registry.rules)} | _LIFE_LIKE
    about = "How the field changes. Pulse spreads waves from your paint. The others are Life-like automata."
    picked = fields.choice("Rule", rule, choices, about)
    if parse_life_rule(rule):
        fields.label("Counts", "Any Life-like rule: the neighbours at which a cell is born (B), and survives (S).")
        if (typed := fields.entry("Counts", rule)) != rule:
            if (parsed := parse_life_rule(typed)) is None:
                raise InputError(f"{typed!r} is not a Life-like rule: write one as B3/S23")
            picked = parsed.name
    if picked != rule:
        draft.set(view, rule=picked)


def _seed(view: View, draft: Draft) -> None:
    before, side = draft.genesis(view).seed, imgui.get_frame_height()
    fields.label("Seed", "Sets all that is left to chance. The same seed and painting give the same universe.")
    seed = _whole("Seed", before, imgui.get_content_region_avail().x - side - imgui.get_style().item_spacing.x)
    imgui.same_line()
    if widgets.icon_button("Another seed", icons.DICE_5, tone=Tone.PLAIN, side=side):
        seed = fresh_seed()
    if seed != before:
        draft.set(view, seed=seed)
