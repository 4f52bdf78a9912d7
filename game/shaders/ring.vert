#version 150
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform vec2 ring;  // turns round the tube, and brightness
in vec4 p3d_Vertex;
out vec3 light;
out float across;
const float WIDTH = 0.004;  // turns

void main() {
    across = 2.0 * p3d_Vertex.y - 1.0;
    float v = TAU * (ring.x + WIDTH * across);
    vec3 normal, point = on_torus(p3d_Vertex.x, v, normal);
    if (is_flat > 0.5) point = on_flat(vec2(p3d_Vertex.x, ring.x + 0.5 * WIDTH * across));
    gl_Position = lifted(point);
    float facing = max(is_flat, dot(normal, normalize(eye - point)));
    light = vec3(0.04, 0.10, 0.24) * ring.y * sqrt(flashes * facing);
}
