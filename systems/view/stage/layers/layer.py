"""What the drawn things have in common."""

from models.arrays import U32, Array
from systems.view.stage.nodes import Node, Order, set_shape, tell
from systems.view.view import View, ViewSystem


class Layer(ViewSystem):
    """A view system that takes its nodes with it when it leaves."""

    def __init__(self) -> None:
        self._nodes: list[Node] = []

    def add(
        self, view: View, order: Order, shaders: str, vertices: Array, triangles: U32 | None = None, **inputs: object
    ) -> Node:
        """`shaders` names the vertex and the fragment shader, or both at once.

        Give a first shape and every input even if there is nothing to show yet: see `Stage.rehearsal`.
        """
        names = shaders.split()
        node = view.stage.layer(order, names[0], names[-1])
        set_shape(node, vertices, triangles)
        tell(node, **inputs)
        self._nodes.append(node)
        return node

    def leave(self, view: View) -> None:
        while self._nodes:
            self._nodes.pop().remove_node()
