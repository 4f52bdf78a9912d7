"""Names each great moment of a life in a toast."""

from components.events import Event
from systems.view.hud import lines
from systems.view.hud.gui import theme
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_MOMENTS = {
    "null_nova": ("Null Nova", "The Pulsecore is half full, and a veil of empty space closes round it."),
    "data_nova": ("Data Nova", "The full skin turns inside out as a torus, and a scaffold is laid on your painting."),
    "first_star": ("First light", "Gas has cooled far enough to make a star."),
    "continue": ("The full decay", "The stars will go out, and the wells will evaporate from the lightest up."),
}
_CHILD = "Its spin and painting come from the well, and are yours to change. One bright disc and no spin goes deepest."
_OUTLOOKS = {
    "light": "At this level no matter lasts: each body falls in on itself and leaves as light.",
    "starless": "Gravity will draw them into a web, but is too strong here for stars. Those begin at level 23.",
    "stars": "Gravity will draw their faint ripples into a web.",
}


def announcement(event: Event) -> tuple[str, str] | None:
    if event.kind == "physical_nova":
        count = event.data["bodies"]
        bodies = f"{count:,} bodies" if count > 1 else "one body"
        return "Physical Nova · the big bang", f"The data condenses into {bodies}. {_OUTLOOKS[event.data['regime']]}"
    return _MOMENTS.get(event.kind)


class AnnouncementSystem(ViewSystem):
    _generation = 0

    def process(self, view: View) -> None:
        toasts, genesis = view.resource(Toasts), view.frame.genesis
        for words in filter(None, map(announcement, view.events)):
            toasts.show(*words)
        if any(event.kind in ("final_well", "dive") for event in view.events):
            toasts.shown = [toast for toast in toasts.shown if toast.colour != theme.GOLD]  # old news by now
        if genesis.generation != self._generation and not view.stage.in_flight:
            self._generation = genesis.generation
            if genesis.generation and view.frame.counter == 0:
                title = lines.dotted(f"Level {genesis.level}", f"generation {genesis.generation}")
                toasts.show(title, _CHILD)
