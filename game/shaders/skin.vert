#version 150
// The torus, or the flat field. Close up, the mesh crowds round the place that is looked at.
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform vec3 attention;  // u, turns round the tube, and how much to crowd
in vec4 p3d_Vertex;
out vec2 turns;
out vec3 point, normal;
invariant gl_Position;

void main() {
    vec2 s = p3d_Vertex.xy - 0.5;
    turns = attention.xy + s * mix(vec2(1.0), 0.1 + 3.6 * s * s, attention.z);
    point = on_torus(turns.x, TAU * turns.y, normal);
    if (is_flat > 0.5) {
        turns = vec2(p3d_Vertex.x, 1.0 - p3d_Vertex.y);
        point = on_flat(turns);
        normal = vec3(0.0, 0.0, 1.0);
    }
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
