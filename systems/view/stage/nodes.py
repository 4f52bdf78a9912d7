"""Scene nodes whose shaders place every vertex, and the order in which they are drawn."""

from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core as p3d

from models.arrays import F32, U32, Array

Node = Any  # Panda3D's NodePath, which has no types
Texture = Any
_VECTORS = ("vertex", "second", "third", "fourth")  # a shader knows the first as p3d_Vertex
_QUAD = np.array([0, 1, 2, 2, 1, 3], np.uint32)
CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)


class Order(IntEnum):
    """Chapter 004's ranking. Its fractions are made whole by counting in quarters below 0."""

    SKY = -16
    VEIL = -12
    SKIN = -4
    STARLIGHT = -3
    LATTICE = -2
    MATTER = 0
    DISKS = 998
    HORIZONS = 999
    GLOWS = 1001
    MARKS = 1002
    CORES = 1003
    NOVA = 1004


def load_shader(folder: Path, vertex: str, fragment: str) -> Any:
    files = (p3d.Filename.from_os_specific(str(folder / name)) for name in (f"{vertex}.vert", f"{fragment}.frag"))
    shader = p3d.Shader.load(p3d.Shader.SL_GLSL, *files)
    return p3d.ShaderAttrib.make(shader).set_flag(p3d.ShaderAttrib.F_shader_point_size, True)


def shaded_node(parent: Node, name: str, shader: Any) -> Node:
    """A node with no shape yet. Its shader gives premultiplied alpha, so light with no alpha adds."""
    geoms = p3d.GeomNode(name)
    geoms.set_bounds(p3d.OmniBoundingVolume())
    geoms.set_final(True)
    node = parent.attach_new_node(geoms)
    node.set_attrib(shader)
    node.set_two_sided(True)
    node.set_depth_write(False)
    return node


def set_shape(node: Node, vertices: Array, triangles: U32 | None = None) -> None:
    """Give a node points, or triangles. Each row of `vertices` is up to four vectors of four numbers."""
    rows = np.ascontiguousarray(vertices, np.float32)
    layout = p3d.GeomVertexArrayFormat()
    for name in _VECTORS[: rows.shape[1] // 4]:
        layout.add_column(name, 4, p3d.Geom.NT_float32, p3d.Geom.C_other)
    data = p3d.GeomVertexData("", p3d.GeomVertexFormat.register_format(layout), p3d.Geom.UH_static)
    node.node().remove_all_geoms()
    if not len(rows):
        return
    data.modify_array_handle(0).copy_data_from(rows)
    if triangles is None:
        primitive = p3d.GeomPoints(p3d.Geom.UH_static)
        primitive.set_nonindexed_vertices(0, len(rows))
    else:
        primitive = p3d.GeomTriangles(p3d.Geom.UH_static)
        primitive.set_index_type(p3d.Geom.NT_uint32)
        primitive.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(triangles, np.uint32))
    geom = p3d.Geom(data)
    geom.set_bounds(p3d.OmniBoundingVolume())
    geom.add_primitive(primitive)
    node.node().add_geom(geom)


def quads(rows: Array) -> tuple[F32, U32]:
    """A quad for each row: its corner (±1, ±1) goes before the row's own numbers."""
    vertices = np.empty((len(rows), 4, 2 + rows.shape[1]), np.float32)
    vertices[..., :2], vertices[..., 2:] = CORNERS, rows[:, None]
    return vertices.reshape(-1, vertices.shape[2]), 4 * np.arange(len(rows), dtype=np.uint32)[:, None] + _QUAD


def one_quad() -> tuple[F32, U32]:
    return quads(np.zeros((1, 2)))


def grid(cols: int, rows: int) -> tuple[F32, U32]:
    """A sheet whose vertices run from (0, 0) to (1, 1)."""
    vertices = np.zeros((rows + 1, cols + 1, 4), np.float32)
    vertices[..., 0], vertices[..., 1] = np.meshgrid(np.linspace(0, 1, cols + 1), np.linspace(0, 1, rows + 1))
    first = (np.arange(rows)[:, None] * (cols + 1) + np.arange(cols)).reshape(-1, 1)
    return vertices.reshape(-1, 4), (first + np.array([0, 1, cols + 1, cols + 2])[_QUAD]).astype(np.uint32)


def new_texture(pixels: U32 | None = None) -> Texture:
    texture = p3d.Texture()
    texture.set_minfilter(p3d.SamplerState.FT_linear)
    texture.set_magfilter(p3d.SamplerState.FT_linear)
    set_pixels(texture, np.zeros((1, 1), np.uint32) if pixels is None else pixels)
    return texture


def set_pixels(texture: Texture, pixels: U32) -> None:
    """Rows × cols of 0xAARRGGBB, with row 0 at texture coordinate 0."""
    if (texture.get_y_size(), texture.get_x_size()) != pixels.shape or not texture.has_ram_image():
        texture.setup_2d_texture(pixels.shape[1], pixels.shape[0], p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8)
    texture.set_ram_image(np.ascontiguousarray(pixels).view(np.uint8))


def show(node: Node, shown: bool) -> bool:
    if shown:
        node.show()
    else:
        node.hide()
    return shown


def tell(node: Node, **uniforms: Any) -> None:
    """Set uniforms for a node and all below it. Panda3D takes no numpy numbers, so they are made plain."""
    node.set_shader_inputs(**{name: _plain(value) for name, value in uniforms.items()})


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | np.ndarray):
        return tuple(map(float, value))
    return float(value) if isinstance(value, int | float | np.generic) else value
