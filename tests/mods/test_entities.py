from dataclasses import dataclass

from hypothesis import given, settings
from hypothesis import strategies as st

from systems.entities import Entities


@dataclass
class Red:
    mark: int


@dataclass
class Blue:
    mark: int


QUERIES = ((Red,), (Blue,), (Red, Blue), (Blue, Red))
CHANGES = st.tuples(st.sampled_from(["place", "discard", "remove"]), st.integers(1, 5), st.sampled_from([Red, Blue]))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(CHANGES, min_size=10, max_size=30))
def test_queries_stay_true_and_in_order_through_any_changes(changes):
    entities, truth = Entities(frozenset([Red, Blue])), {}
    with entities.entered():
        for mark, (change, entity, kind) in enumerate(changes):
            if change == "place":
                entities.place(entity, kind(mark))
                truth.setdefault(entity, {})[kind] = kind(mark)
            elif truth.get(entity) and change == "discard":
                entities.discard(entity, kind)
                truth[entity].pop(kind, None)
            elif truth.get(entity):
                entities.remove(entity)
                del truth[entity]
            for kinds in QUERIES:
                holders = [(number, held) for number, held in sorted(truth.items()) if held.keys() >= set(kinds)]
                assert entities.query(*kinds) == [(number, *map(held.get, kinds)) for number, held in holders]
    entities.close()
