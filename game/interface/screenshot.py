"""Saves the universe as it is seen, without the HUD."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from PIL import Image

from game.home import home
from game.interface.chores import Chores
from models.errors import InputError
from systems.view.hud.gui import theme
from systems.view.hud.gui.backend import Gui
from systems.view.hud.toasts import Toasts
from systems.view.view import View


def save_picture(picture: Image.Image) -> Path:
    """Into the player's pictures, under a new name."""
    folder, moment = home() / "pictures", datetime.now().isoformat(" ", "milliseconds")
    path = folder / f"pulsecore {moment.replace(':', '.')}.png"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            picture.save(file, "PNG")
    except OSError as error:
        raise InputError(f"cannot save the picture in {folder}: {error.strerror or error}") from error
    return path


def take(view: View) -> None:
    def saved(path: Future[Path]) -> None:
        view.resource(Toasts).show("Picture saved", str(path.result()), theme.CYAN)

    with view.resource(Gui).renderer.unseen():
        view.stage.base.graphics_engine.render_frame()
        picture = view.stage.picture()
    view.resource(Chores).start(partial(save_picture, picture), saved)
