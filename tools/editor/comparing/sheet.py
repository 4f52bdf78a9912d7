"""The comparison: both runs' pictures and plots at the playhead, and where they part."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from imgui_bundle import imgui

from game.interface.files import FileDialog
from game.library.panels import wording
from game.library.panels.actions import RUN_SUFFIXES
from game.library.panels.browser import Browser, chore
from game.runs import Run
from game.runs.replay import Parting
from models.arrays import U32
from models.errors import InputError
from systems.view.hud import lines
from systems.view.hud.gui import cards, fields, icons, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import GOLD, INK, MUTED, Type
from systems.view.hud.panel import Panels
from systems.view.hud.toasts import Toasts
from systems.view.view import View
from tools.editor.comparing.parting import first_parting
from tools.editor.comparing.portraits import HEIGHT, WIDTH, Portraits, Request
from tools.editor.desk import Desk, camera_key, playback
from tools.editor.panels import plots

_OFFERED, _MENU_WIDTH, _CHOOSER = 30, 480.0, 150.0
_PLOT_HEIGHT, _PLOT_WIDTH = 64.0, 200.0
_AROUND_PICTURES = 372.0  # points of the screen's height


class Comparison:
    def __init__(self) -> None:
        self.other: Run | None = None
        self.parting: Future[Parting | None] | None = None
        self.textures: list[imgui.ImTextureRef] = []
        self._thread, self._portraits = ThreadPoolExecutor(1, "parting"), Portraits()
        self._pair: object = None  # what the parting is of
        self._share = 0.0
        self._asked: Future[U32] | None = None
        self._wanted: object = None
        self._panels: list[str] = []  # those that were open before

    def toggle(self, view: View) -> None:
        """By default against the run that this one branched from, or else the newest."""
        if self.other:
            self.close(view)
            return
        manifest, library = playback(view).manifest, view.resource(Browser).library
        if manifest.origin and (origin := playback(view).left) and origin.manifest.id == manifest.origin.run:
            self._take(view, origin)
            return

        def choose(found: list[Path]) -> None:
            origin = manifest.origin and library.path(manifest.origin.run)
            others = [path for path in found if path.stem != manifest.id]
            self._load(view, origin if origin in others else others[0]) if others else self._browse(view)

        chore(view, lambda: [card.path for card in library.cards() if card.manifest], choose)

    def close(self, view: View) -> None:
        if self.other:
            self.other = self._pair = self._wanted = self._asked = None
            self._portraits.close()
            self._show(view, None)
            view.resource(Panels).open = self._panels

    def follow(self, view: View) -> None:
        if not self.other:
            return
        player, runs = playback(view), (playback(view).run, self.other)
        if self._pair != (
            pair := (player.manifest.id, len(player.run.journal), player.run.counter == player.end, self.other)
        ):
            self._pair, self._share = pair, 0.0
            self.parting = self._thread.submit(first_parting, *runs, lambda counters: self._watch(counters, pair))
        if self._asked and self._asked.done():
            with view.resource(Toasts).catching():
                self._show(view, self._asked.result())
            self._asked = None
        # Each new still would start the drawing process afresh, so a run that is being recorded is waited for.
        growing = player.counter > max(player.run.track, default=-1) and not (player.exact or player.notice)
        if not self._asked and not growing and all(run.track for run in runs):
            counters = (runs[0].stored_counter(player.counter), runs[1].stored_counter(player.counter))
            request = Request(counters, camera_key(view).pose, view.look.layout, view.look.lens)
            if self._wanted != (request, pair):
                self._wanted, self._asked = (request, pair), self._portraits.ask(runs, request)

    def draw(self, view: View) -> None:
        if other := self.other:
            imgui.get_background_draw_list().add_rect_filled(
                (0, 0), imgui.get_io().display_size, theme.ink(theme.NIGHT)
            )
            imgui.push_style_color(imgui.Col_.window_bg, theme.SOLID)
            imgui.push_style_var_x(imgui.StyleVar_.cell_padding, theme.GAP)
            view.resource(Cards).draw(
                "##compare", lambda: self._content(view, other), cards.CENTRE, width=cards.usable_width()
            )
            imgui.pop_style_var()
            imgui.pop_style_color()

    def _content(self, view: View, other: Run) -> None:
        runs, gap = (playback(view).run, other), theme.GAP
        self._verdict(view)
        width = (imgui.get_content_region_avail().x - gap) / 2
        height = max(4 * theme.CONTROL, min(width * HEIGHT / WIDTH, imgui.get_io().display_size.y - _AROUND_PICTURES))
        for place, run in enumerate(runs):
            if place:
                imgui.same_line(spacing=gap)
            self._picture(view, run, place, width, height)
        shown = plots.plots_of(*runs)
        columns = max(1, min(len(shown), int(imgui.get_content_region_avail().x // _PLOT_WIDTH)))
        if shown and imgui.begin_table("plots", columns, imgui.TableFlags_.sizing_stretch_same):
            for title, names in shown.items():
                imgui.table_next_column()
                plots.plot(view, title, names, runs, _PLOT_HEIGHT, even=True)
            imgui.end_table()

    def _verdict(self, view: View) -> None:
        room = imgui.get_content_region_avail().x - _CHOOSER
        if not (self.parting and self.parting.done()):
            widgets.row(f"Finding where they part · {self._share:.0%}", icon=icons.SEARCH, width=room, name="Parting")
        else:
            try:
                parting = self.parting.result()
                words = f"They part {parting}" if parting else "They agree for as long as both were recorded"
            except InputError as error:
                parting, words = None, f"They cannot be compared: {error}"
            if (
                widgets.row(
                    words, "go there" * bool(parting), icon=icons.GIT_FORK, tint=GOLD, width=room, name="Parting"
                )
                and parting
            ):
                playback(view).seek(parting.by)
        widgets.align_right(_CHOOSER - theme.GAP)
        clicked = widgets.row("Another run", icon=icons.CHEVRON_DOWN, width=_CHOOSER - theme.GAP)
        fields.menu("others", clicked, lambda: self._others(view))

    def _picture(self, view: View, run: Run, place: int, width: float, height: float) -> None:
        left, top = imgui.get_cursor_screen_pos()
        widgets.surface(f"Picture {place + 1}", width, height, widgets.Tone.BARE)
        if imgui.is_item_active():
            view.stage.camera.drag(*imgui.get_io().mouse_delta)
        if imgui.is_item_deactivated():
            view.stage.camera.release()
        if imgui.is_item_hovered() and (wheel := imgui.get_io().mouse_wheel):
            view.stage.camera.zoom(wheel, view.stage.size[0] / 2, view.stage.size[1] / 2)
        draw, far = imgui.get_window_draw_list(), (left + width, top + height)
        draw.add_rect_filled((left, top), far, theme.ink((0, 0, 0, 1)), theme.ROUNDING)
        if self.textures:
            zoom = 2 * max(width / WIDTH, height / HEIGHT)  # it fills the frame, and its edges are cropped
            across, down = width / WIDTH / zoom, height / HEIGHT / zoom
            crop, white = ((0.5 - across, 0.5 - down), (0.5 + across, 0.5 + down)), theme.ink((1, 1, 1, 1))
            draw.add_image_rounded(self.textures[place], (left, top), far, *crop, white, theme.ROUNDING)
        else:
            words = "Drawing" if run.track else "A packet has no pictures until it has been played"
            widgets.draw_text(widgets.shortened(words, width), left + width / 2, top + height / 2, MUTED, align=0.5)
        title = (run.manifest if place else view.resource(Desk).notes.naming(run.manifest)).title
        at = f"counter {run.stored_counter(playback(view).counter):,}" if run.track else ""
        about = lines.dotted(wording.kinship(run.manifest), at, "faint lines" if place else "bold lines")
        widgets.draw_text(widgets.shortened(title, width - 24, Type.STRONG), left + 12, top + 18, INK, Type.STRONG)
        widgets.draw_text(
            widgets.shortened(about, width - 24, Type.SMALL), left + 12, top + height - 16, MUTED, Type.SMALL
        )

    def _others(self, view: View) -> None:
        browser, width = view.resource(Browser), min(_MENU_WIDTH, cards.usable_width())
        browser.keep_listed(view)
        origin = playback(view).manifest.origin
        for place, card in enumerate((browser.cards or ())[:_OFFERED]):
            if card.manifest and card.manifest.id != playback(view).manifest.id:
                imgui.push_id(place)
                kin = "its origin" if origin and origin.run == card.manifest.id else wording.branching(card.manifest)
                if fields.item(lines.dotted(card.title, kin), wording.date(card.manifest), width=width):
                    self._load(view, card.path)
                imgui.pop_id()
        if fields.item("A file", icon=icons.FOLDER_OPEN, width=width):
            self._browse(view)

    def _browse(self, view: View) -> None:
        view.resource(FileDialog).ask(
            view, "Choose a run to compare with.", RUN_SUFFIXES, lambda path: self._load(view, path)
        )

    def _load(self, view: View, path: Path) -> None:
        chore(view, lambda: view.resource(Desk).load(path), lambda run: self._take(view, run))

    def _take(self, view: View, run: Run) -> None:
        if not self.other:
            self._panels, view.resource(Panels).open = view.resource(Panels).open, []
        self.other = run
        self._show(view, None)

    def _show(self, view: View, pictures: U32 | None) -> None:
        renderer = view.resource(Gui).renderer
        for texture in self.textures:
            renderer.forget(texture)
        self.textures = [] if pictures is None else [renderer.texture(picture) for picture in pictures]

    def _watch(self, counters: range, pair: object) -> Iterator[int]:
        """Stops once another pair is wanted."""
        for counter in counters:
            if self._pair != pair:
                return
            self._share = counter / len(counters)
            yield counter
