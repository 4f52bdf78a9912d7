"""Entities in an esper world, under ids of our own. esper's ids and query order are not reproducible."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from operator import itemgetter
from threading import RLock
from typing import Any, TypeVar, overload

import esper

from components.links import Ids

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

UNIVERSE = 1  # the id of the entity that holds what there is one of
_lock = RLock()  # esper's current world is global to the process
_names = (f"pulsecore {number}" for number in count())


class Entities:
    def __init__(self, stored: frozenset[type]) -> None:
        self._stored = stored
        self._name = next(_names)
        self._inner: dict[int, int] = {}
        self._outer: dict[int, int] = {}
        # The rows of each query so far, by id. They are kept up to date here, since esper drops them at any change.
        self._queries: dict[tuple[type, ...], dict[int, tuple[Any, ...]]] = {}
        self.audit: Callable[[Iterable[object]], None] | None = None  # hears of each component that a mod is handed

    @contextmanager
    def entered(self) -> Iterator[None]:
        """All else here must be called inside this."""
        with _lock:
            before = esper.current_world
            esper.switch_world(self._name)
            try:
                yield
            finally:
                esper.switch_world(before)

    def close(self) -> None:
        with _lock:
            if self._name in esper.list_worlds():
                esper.delete_world(self._name)

    def clear(self) -> None:
        esper.clear_database()
        self._inner.clear()
        self._outer.clear()
        self._queries.clear()

    def spawn(self, *components: object) -> int:
        """Make an entity, and return its id."""
        ids = self._own(Ids)
        entity, ids.next = ids.next, ids.next + 1
        self.place(entity, *components)
        return entity

    def place(self, entity: int, *components: object) -> None:
        """Like `add`, but makes the entity if there is none of this id."""
        if entity not in self._inner:
            inner = self._inner[entity] = esper.create_entity()
            self._outer[inner] = entity
        self.add(entity, *components)

    def add(self, entity: int, *components: object) -> None:
        """Give an entity these components, in place of any of the same kinds."""
        for component in components:
            if type(component) not in self._stored:
                raise TypeError(f"{type(component).__name__} would not be saved: register it with mod.component")
            esper.add_component(self._known(entity), component)
            self._requery(entity, type(component))
        if self.audit:
            self.audit(components)

    def discard(self, entity: int, kind: type) -> None:
        """Take a component off an entity. With its last one, the entity goes too."""
        esper.try_remove_component(self._known(entity), kind)
        self._requery(entity, kind)
        if not esper.components_for_entity(self._inner[entity]):
            self.remove(entity)

    def remove(self, entity: int) -> None:
        inner = self._known(entity)
        del self._inner[entity], self._outer[inner]
        esper.delete_entity(inner, immediate=True)
        for rows in self._queries.values():
            rows.pop(entity, None)

    def get(self, entity: int, kind: type[A]) -> A:
        try:
            found = esper.component_for_entity(self._inner[entity], kind)
        except KeyError:
            raise KeyError(f"entity {entity} has no {kind.__name__}") from None
        if self.audit:
            self.audit((found,))
        return found

    def find(self, entity: int, kind: type[A]) -> A | None:
        """None if there is no such entity, or it has no such component."""
        found = esper.try_component(self._inner.get(entity, 0), kind)
        if self.audit and found is not None:
            self.audit((found,))
        return found

    def components(self, entity: int) -> tuple[object, ...]:
        found: tuple[object, ...] = esper.components_for_entity(self._known(entity))
        if self.audit:
            self.audit(found)
        return found

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, A, B, C]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """(id, *components) for each entity that has all of these kinds, by id."""
        if kinds not in self._queries:
            unsorted: list[tuple[int, Any]] = esper.get_components(*kinds)
            in_order = sorted([(self._outer[inner], *found) for inner, found in unsorted], key=itemgetter(0))
            self._queries[kinds] = {row[0]: row for row in in_order}
        rows = list(self._queries[kinds].values())
        if self.audit:
            self.audit(component for row in rows for component in row[1:])
        return rows

    def _requery(self, entity: int, changed: type) -> None:
        for kinds in [kinds for kinds in self._queries if changed in kinds]:
            rows, found = self._queries[kinds], [self._peek(entity, kind) for kind in kinds]
            if any(component is None for component in found):
                rows.pop(entity, None)
            elif entity in rows or entity > next(reversed(rows), 0):
                rows[entity] = (entity, *found)
            else:  # it belongs in the middle
                del self._queries[kinds]

    def _peek(self, entity: int, kind: type[A]) -> A | None:
        """For a component that is only read, and so needs no audit."""
        return esper.try_component(self._inner.get(entity, 0), kind)

    def _own(self, kind: type[A]) -> A:
        """The same for one of the universe's, which must be there."""
        return esper.component_for_entity(self._inner[UNIVERSE], kind)

    def _known(self, entity: int) -> int:
        if entity not in self._inner:
            raise KeyError(f"there is no entity {entity}")
        return self._inner[entity]
