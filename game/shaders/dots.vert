#version 150
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform float gain;
in vec4 p3d_Vertex, second;  // its place and radius; its colour
out vec3 light;

void main() {
    vec3 point = on_flat(p3d_Vertex.xy);
    gl_Position = lifted(point);
    gl_PointSize = max(2.0, 2.0 * p3d_Vertex.z * FLAT_SIDE * focal / distance(eye, point) / max(1.0, zoom));
    light = second.rgb * gain;
}
