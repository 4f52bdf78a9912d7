#version 150
// Stars, dust and blasts. Each moves from where it was in the frame before.
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform float blend, age, gain;
uniform vec3 bend;
in vec4 p3d_Vertex;  // its place, and its move
in vec4 second;      // its light, and the spacing of the points round it
in vec4 third;       // the ages at which it is born and dies; whether it then bursts; whether it is new
out vec3 light;
out float spikes;
const float KINDLING = 0.004, BLAST_RISE = 0.0012, BLAST_FALL = 0.008;  // lives

void main() {
    float facing;
    vec3 point = on_surface(p3d_Vertex.xy - p3d_Vertex.zw * (1.0 - blend), facing);
    float side = is_flat > 0.5 ? FLAT_SIDE : TAU * sqrt(radii.x * radii.y);
    float apart = second.w * side * focal / distance(eye, point) / pixel * sqrt(max(facing, 0.0));
    float alive = clamp((age - third.x) / KINDLING, 0.0, 1.0) * clamp((third.y - age) / KINDLING, 0.0, 1.0);
    float room = apart * apart / (apart * apart + 3.0);  // points that crowd give way to the haze, which has their light
    light = second.rgb * alive * room * room;

    float after = age - third.y;
    float blast = third.z * flashes * (after < 0.0 ? bell(after / BLAST_RISE) : exp(-after / BLAST_FALL));
    light += vec3(5.0, 5.5, 8.0) * blast * blast * (third.z > 0.0 ? 0.15 + squared(hash(third.y * 977.0)) : 0.0);
    light *= gain * mix(1.0, blend, third.w) * smoothstep(0.0, 0.15, facing);

    float bright = max(light.r, max(light.g, light.b));
    spikes = smoothstep(0.7, 3.0, bright);
    float size = (3.4 + 16.0 * spikes) * pixel;
    gl_PointSize = max(3.0, size);
    light *= squared(size / gl_PointSize);
    gl_Position = bright > 0.002 ? lifted(point) : NOWHERE;

    // A well makes two images: one thrown outwards, and a fainter one opposite. A point shows as one, by their odds.
    vec2 away = (0.5 + 0.5 * gl_Position.xy / gl_Position.w) * film - bend.xy;
    float ratio = squared(EINSTEIN_RING * bend.z) / max(dot(away, away), 1e-3);
    float root = sqrt(1.0 + 4.0 * ratio), faint_odds = 0.5 - 0.5 * root / (1.0 + 2.0 * ratio);
    if (hash(fract(third.y * 61.0) + second.b * 31.0) < faint_odds) root = -root;
    if (bend.z > 0.0) gl_Position.xy += away * (root - 1.0) / film * gl_Position.w;
}
