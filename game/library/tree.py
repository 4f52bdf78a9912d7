"""Every universe played, laid out as a tree: a column for each generation, and a row for each line of descent."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.library.shelf import Card
from game.runs.manifest import Manifest


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    card: Card
    manifest: Manifest
    column: int
    row: int
    parent: "Node | None"
    ascendant: bool  # deeper than its parent


def lay_out(cards: Iterable[Card]) -> list[Node]:
    """The line that was played last comes first. A run whose parent has been deleted is a root."""
    runs = {card.manifest.id: (card, card.manifest) for card in cards if card.manifest}
    children, latest = defaultdict[str | None, list[str]](list), dict[str, float]()
    for run_id in sorted(runs, key=lambda run_id: -runs[run_id][1].genesis.generation):
        manifest = runs[run_id][1]
        above = manifest.parent.run if manifest.parent else None
        # Generations only rise, whatever a file claims, so there can be no loop.
        above = above if above in runs and runs[above][1].genesis.generation < manifest.genesis.generation else None
        children[above].append(run_id)
        latest[run_id] = max([manifest.saved, *(latest[child] for child in children[run_id])])
    nodes, row = list[Node](), 0
    waiting: list[tuple[str, Node | None]] = [(root, None) for root in sorted(children[None], key=latest.__getitem__)]
    while waiting:
        run_id, parent = waiting.pop()
        card, manifest = runs[run_id]
        rose = parent is not None and manifest.genesis.depth >= parent.manifest.genesis.depth
        nodes.append(Node(card, manifest, parent.column + 1 if parent else 0, row, parent, rose))
        waiting += [(child, nodes[-1]) for child in sorted(children[run_id], key=latest.__getitem__)]
        row += not children[run_id]
    return nodes
