"""The scene is drawn in unbounded light; this adds its bloom and maps it onto the window."""

from pathlib import Path
from typing import Any

from panda3d import core as p3d

from systems.view.stage.nodes import Node, Texture, load_shader, one_quad, set_shape, shaded_node

BLOOM_SHRINKS = (4, 8, 16, 32, 64)  # each blurred copy's size, against the scene's
_FIRST_SORT = -100  # buffers are drawn before the window, whose sort is 0


class Film:
    def __init__(self, base: Any, shaders: Path, camera: Node) -> None:
        self._base, self._shaders = base, shaders
        self._buffers: list[tuple[Any, int]] = []
        self.size = (0, 0)
        self._filter = None
        buffer, scene = self._buffer(1, depth_bits=24)
        buffer.set_clear_color_active(True)
        buffer.set_clear_color((0, 0, 0, 1))
        buffer.set_clear_depth_active(True)
        buffer.make_display_region().set_camera(camera)
        blurred = [scene]
        for shrink in BLOOM_SHRINKS:
            buffer, texture = self._buffer(shrink)
            self._pass(buffer, "bloom_down", source=blurred[-1])
            blurred.append(texture)
        bloom = blurred.pop()
        for shrink in BLOOM_SHRINKS[-2::-1]:
            buffer, texture = self._buffer(shrink)
            self._pass(buffer, "bloom_up", source=blurred.pop(), wider=bloom)
            bloom = texture
        self._print = self._pass(base.win, "print", source=scene, bloom=bloom)
        self._scene = scene
        self.expose(1.0)

    def resize(self, size: tuple[int, int]) -> None:
        """Set the pixels that the scene is drawn on, which may be fewer than the window's."""
        whole = size == tuple(self._base.win.get_size())  # then no filter is needed, and software drawing is faster
        wanted = p3d.SamplerState.FT_nearest if whole else p3d.SamplerState.FT_linear
        if wanted != self._filter:
            self._filter, sampler = wanted, p3d.SamplerState(self._scene.default_sampler)
            sampler.minfilter = sampler.magfilter = wanted
            self._print.set_shader_input(p3d.ShaderInput("source", self._scene, sampler))
        if size != self.size:
            self.size = size
            for buffer, shrink in self._buffers:
                buffer.set_size(*(max(1, round(side / shrink)) for side in size))

    def expose(self, exposure: float) -> None:
        self._print.set_shader_input("exposure", exposure)

    def _buffer(self, shrink: int, depth_bits: int = 0) -> tuple[Any, Texture]:
        wanted = p3d.FrameBufferProperties()
        wanted.set_rgba_bits(16, 16, 16, 16)
        wanted.set_float_color(True)
        wanted.set_depth_bits(depth_bits)
        window = self._base.win
        buffer = self._base.graphics_engine.make_output(
            self._base.pipe,
            "film",
            _FIRST_SORT + len(self._buffers),
            wanted,
            p3d.WindowProperties(size=(16, 16)),
            p3d.GraphicsPipe.BF_refuse_window | p3d.GraphicsPipe.BF_resizeable,
            window.get_gsg(),
            window,
        )
        texture = p3d.Texture()
        texture.set_wrap_u(p3d.SamplerState.WM_clamp)
        texture.set_wrap_v(p3d.SamplerState.WM_clamp)
        texture.set_minfilter(p3d.SamplerState.FT_linear)
        buffer.add_render_texture(texture, p3d.GraphicsOutput.RTM_bind_or_copy)
        buffer.disable_clears()
        self._buffers.append((buffer, shrink))
        return buffer, texture

    def _pass(self, output: Any, fragment: str, **textures: Texture) -> Node:
        root = p3d.NodePath(fragment)
        quad = shaded_node(root, fragment, load_shader(self._shaders, "screen", fragment))
        set_shape(quad, *one_quad())
        quad.set_depth_test(False)
        quad.set_shader_inputs(**textures)
        output.make_display_region().set_camera(root.attach_new_node(p3d.Camera(fragment)))
        return quad
