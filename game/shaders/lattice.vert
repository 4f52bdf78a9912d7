#version 150
// A piece of a line, as a ribbon a few pixels wide.
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform float gain;
in vec4 p3d_Vertex;  // the corner; whether it is a string; its data
in vec4 second;      // its start, and the step to its end
out vec3 light;
out float across;

void main() {
    float facing, other_facing;
    vec4 start = lifted(on_surface(second.xy, facing)), end = lifted(on_surface(second.xy + second.zw, other_facing));
    vec2 along = normalize((end.xy / end.w - start.xy / start.w) * film + 1e-6);
    float width = (1.3 + 1.1 * p3d_Vertex.z) * pixel;
    gl_Position = p3d_Vertex.x < 0.0 ? start : end;
    gl_Position.xy += vec2(-along.y, along.x) * p3d_Vertex.y * max(1.2, width) * 2.0 / film * gl_Position.w;
    bool on_seam = is_flat > 0.5 && floor(second.xy) != floor(second.xy + second.zw);
    if (on_seam || max(facing, other_facing) < 0.0) gl_Position = NOWHERE;

    vec2 place = second.xy + second.zw * max(0.0, p3d_Vertex.x);
    float pulse = 1.0 + 0.5 * flashes * sin(TAU * (9.0 * place.x + 5.0 * place.y) - 2.0 * time);
    vec3 line = vec3(0.16, 0.55, 1.0) * (0.35 + 0.2 * min(p3d_Vertex.w, 2.0));
    light = mix(line, vec3(2.0, 1.0, 0.25) * pulse * mix(0.3, 1.0, gain), p3d_Vertex.z);
    light *= gain * min(1.0, width / 1.2) * smoothstep(0.0, 0.3, p3d_Vertex.x < 0.0 ? facing : other_facing);
    across = p3d_Vertex.y;
}
