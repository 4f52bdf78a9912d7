"""Draws Dear ImGui's triangles through Panda's scene graph."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import numpy as np
from imgui_bundle import imgui
from panda3d import core as p3d

from models.arrays import U32

_VERTEX = """#version 150
uniform vec2 display;
in vec4 p3d_Vertex;  // x, y, u, v
in vec4 p3d_Color;
out vec2 uv;
out vec4 tint;
void main() {
    uv = p3d_Vertex.zw;
    tint = p3d_Color;
    gl_Position = vec4(2.0 * p3d_Vertex.x / display.x - 1.0, 1.0 - 2.0 * p3d_Vertex.y / display.y, 0.0, 1.0);
}"""
_FRAGMENT = """#version 150
uniform sampler2D p3d_Texture0;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() { colour = tint * texture(p3d_Texture0, uv); }"""
_OVER_ALL_ELSE = 1000  # a draw order in the "fixed" bin


class Renderer:
    def __init__(self, parent: p3d.NodePath) -> None:
        self._textures: dict[int, p3d.Texture] = {}
        self._ids = count(1)
        columns = ("vertex", 4, p3d.Geom.NT_float32, p3d.Geom.C_point, "color", 4, p3d.Geom.NT_uint8, p3d.Geom.C_color)
        self._format = p3d.GeomVertexFormat.register_format(p3d.GeomVertexArrayFormat(*columns))
        self._node = p3d.GeomNode("gui")
        self._node.set_bounds(p3d.OmniBoundingVolume())
        self._node.set_final(True)
        self._root = parent.attach_new_node(self._node)
        self._root.set_shader(p3d.Shader.make(p3d.Shader.SL_GLSL, _VERTEX, _FRAGMENT))
        self._root.set_attrib(p3d.ColorAttrib.make_vertex())
        self._root.set_transparency(p3d.TransparencyAttrib.M_alpha)
        self._root.set_bin("fixed", _OVER_ALL_ELSE)

    def texture(self, pixels: U32, smooth: bool = True) -> imgui.ImTextureRef:
        """A picture for `imgui.image`, from colours with row 0 on top. It is kept until `forget`."""
        texture = _blank(pixels.shape[1], pixels.shape[0])
        texture.set_ram_image(np.ascontiguousarray(pixels, np.uint32).tobytes())
        texture.minfilter = p3d.SamplerState.FT_linear_mipmap_linear
        texture.magfilter = p3d.SamplerState.FT_linear if smooth else p3d.SamplerState.FT_nearest
        return imgui.ImTextureRef(self._keep(texture))

    def forget(self, picture: imgui.ImTextureRef) -> None:
        self._textures.pop(picture.get_tex_id(), None)

    def draw(self, data: imgui.ImDrawData) -> None:
        for atlas in imgui.get_platform_io().textures:
            self._update(atlas)
        width, height = data.display_size
        self._root.set_shader_input("display", (width, height))
        self._node.remove_all_geoms()
        for draw_list in data.cmd_lists:
            vertices = p3d.GeomVertexData("gui", self._format, p3d.Geom.UH_stream)
            size = draw_list.vtx_buffer.size() * imgui.VERTEX_SIZE
            vertices.modify_array_handle(0).copy_data_from(ctypes.string_at(draw_list.vtx_buffer.data_address(), size))
            for command in draw_list.cmd_buffer:
                clip, texture = command.clip_rect, self._textures.get(command.get_tex_id())
                if command.elem_count and texture is not None:
                    box = (clip.x / width, clip.z / width, 1 - clip.w / height, 1 - clip.y / height)
                    state = p3d.RenderState.make(p3d.ScissorAttrib.make(*box), p3d.TextureAttrib.make(texture))
                    self._node.add_geom(_geom(vertices, draw_list, command), state)

    @contextmanager
    def unseen(self) -> Iterator[None]:
        self._root.hide()
        try:
            yield
        finally:
            self._root.show()

    def clear(self) -> None:
        """Let go of all that belongs to ImGui's context. Pictures outlast it."""
        self._node.remove_all_geoms()
        for atlas in imgui.get_platform_io().textures:
            self._textures.pop(atlas.tex_id, None)

    def _keep(self, texture: p3d.Texture) -> int:
        key = next(self._ids)
        self._textures[key] = texture
        return key

    def _update(self, atlas: imgui.ImTextureData) -> None:
        """ImGui bakes glyphs as it first meets them, and asks for its atlas to be made, changed or dropped."""
        status = imgui.ImTextureStatus
        if atlas.status == status.want_create:
            atlas.set_tex_id(self._keep(_blank(atlas.width, atlas.height)))
        if atlas.status in (status.want_create, status.want_updates):
            self._textures[atlas.tex_id].set_ram_image_as(atlas.get_pixels_array().tobytes(), "RGBA")
            atlas.set_status(status.ok)
        elif atlas.status == status.want_destroy and atlas.unused_frames > 0:
            self._textures.pop(atlas.tex_id, None)
            atlas.set_tex_id(0)
            atlas.set_status(status.destroyed)


def _blank(width: int, height: int) -> p3d.Texture:
    texture = p3d.Texture("gui")
    texture.setup_2d_texture(width, height, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8)
    texture.wrap_u = texture.wrap_v = p3d.SamplerState.WM_clamp
    return texture


def _geom(vertices: p3d.GeomVertexData, draw_list: imgui.ImDrawList, command: imgui.ImDrawCmd) -> p3d.Geom:
    first = draw_list.idx_buffer.data_address() + command.idx_offset * imgui.INDEX_SIZE
    triangles = p3d.GeomTriangles(p3d.Geom.UH_stream)
    triangles.set_index_type(p3d.Geom.NT_uint32)
    indices = ctypes.string_at(first, command.elem_count * imgui.INDEX_SIZE)
    triangles.modify_vertices().modify_handle().copy_data_from(indices)
    geom = p3d.Geom(vertices)
    geom.set_bounds(p3d.OmniBoundingVolume())
    geom.add_primitive(triangles)
    return geom
