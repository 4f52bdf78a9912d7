"""The mods of a running game: which are wanted, which are loaded, and whether their files have changed."""

from contextlib import suppress
from pathlib import Path

from game.mods.choices import Choices, Selection, choices_path, read_choices, write_choices
from game.mods.failure import ModError
from game.mods.finding import folder_roots, installed, listed, mods_folder
from game.mods.loading import Loaded, Loader, refuse_stray_settings, selected
from game.mods.source import Source, python_files, read_source
from models.errors import InputError
from systems.registry import Registry, Value

Looks = list[tuple[Path, int, int]]  # each file's time and size


class Shelf:
    def __init__(self, base: Registry, selection: Selection) -> None:
        self.no_mods = selection.no_mods
        self.sources: list[Source] = []  # all that the panel lists
        self.choices = Choices()
        self._loader, self._given = Loader(base, whole=True), selection.settings
        self._named = [source.root for source in selected(selection, (), installed())]  # on the command line
        self._resting: dict[str, str] = {}  # mods left out for now, each until its digest is no longer this
        self._wanted: list[Source] = []
        with suppress(OSError):  # the panel tells the player to put mods there
            mods_folder().mkdir(parents=True, exist_ok=True)
        self._read()
        refuse_stray_settings(selection, self._wanted)
        self._loaded_from = self._seen = self._looks()

    def is_on(self, source: Source) -> bool:
        return source in self._wanted or (self.no_mods and source.name in self.choices.enabled)

    def changed(self) -> bool:
        """Whether files have changed and then held still since the last call, as an editor may save in steps."""
        before, self._seen = self._seen, self._looks()
        return self._seen == before != self._loaded_from

    def load(self) -> Loaded:
        unreadable = self._read()
        self._loaded_from = self._seen = self._looks()
        loaded = self._loader.load(self._wanted, self.choices.settings, self._given)
        loaded.failures += unreadable
        return loaded

    def switch(self, source: Source, on: bool) -> None:
        """Remembered, unless the mod was named on the command line."""
        self._resting.pop(source.name, None)
        if source.root not in self._named:
            choices = read_choices()
            choices.switch(source.name, on)
            write_choices(choices)
        elif not on:
            self.rest(source.name)

    def rest(self, *names: str) -> None:
        """Go without these until they are edited or switched on."""
        self._resting |= {source.name: _state(source) for source in self._wanted if source.name in names}

    def choose(self, mod: str, name: str, value: Value) -> None:
        choices = read_choices()
        choices.settings.setdefault(mod, {})[name] = value
        write_choices(choices)
        self._given.get(mod, {}).pop(name, None)

    def _read(self) -> list[ModError]:
        among, unreadable = installed(), []
        try:
            self.choices = read_choices()
        except InputError as error:
            unreadable = [] if self.no_mods else [ModError(str(error))]
        known = {source.root: source for source in among}
        named = [known.get(root) or read_source(root) for root in self._named]
        enabled = set() if self.no_mods else set(self.choices.enabled) - {source.name for source in named}
        wanted = [*named, *(source for source in among if source.name in enabled)]
        self._resting = {s.name: _state(s) for s in wanted if self._resting.get(s.name) == _state(s)}
        self._wanted = [source for source in wanted if source.name not in self._resting]
        self.sources = sorted({*among, *named}, key=listed)
        return unreadable

    def _looks(self) -> Looks:
        looks = []
        roots = {*folder_roots(), *(source.root for source in self.sources)}
        for path in [choices_path(), *(path for root in sorted(roots) for path in python_files(root))]:
            with suppress(OSError):
                status = path.stat()
                looks.append((path, status.st_mtime_ns, status.st_size))
        return looks


def _state(source: Source) -> str:
    return source.digest or str(source.problem)
