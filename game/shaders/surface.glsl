// From a place (u, y) to the scene: the twin of models/surfaces.py.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 radii;  // the ring's and the tube's
uniform float is_flat;
const float FLAT_SIDE = 4.0, LIFT = 0.02;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// The equal-area map is Kepler's equation, measured from the throat.
float tube_angle(float y) {
    float e = radii.y / radii.x, mean = TAU * fract(y) - PI;
    float angle = sign(mean) * pow(6.0 * abs(mean) + 1e-9, 1.0 / 3.0);
    for (int i = 0; i < 3; ++i) angle -= (angle - e * sin(angle) - mean) / (1.0 - e * cos(angle));
    return angle + PI;
}

vec3 on_torus(float u, float v, out vec3 normal) {
    vec2 round_ring = vec2(cos(TAU * u), sin(TAU * u));
    normal = vec3(cos(v) * round_ring, sin(v));
    return vec3(radii.x * round_ring, 0.0) + radii.y * normal;
}

vec3 on_flat(vec2 place) { return FLAT_SIDE * vec3(place.x - 0.5, 0.5 - place.y, 0.0); }

// `facing` is the cosine between the surface's normal and the way to the eye.
vec3 on_surface(vec2 place, out float facing) {
    vec3 normal, point = on_torus(place.x, tube_angle(place.y), normal);
    facing = max(is_flat, dot(normal, normalize(eye - point)));
    return is_flat > 0.5 ? on_flat(fract(place)) : point;
}

// What lies on the skin is lifted along the line of sight, so that it stays on its cell's pixel.
// The lift fades in the throat, where it would be wider than the hole.
vec4 lifted(vec3 point) {
    float lift = LIFT * max(is_flat, smoothstep(0.0, 0.1, length(point.xy) / radii.x));
    float away = distance(eye, point);
    return p3d_ModelViewProjectionMatrix * vec4(mix(point, eye, min(lift / away, 0.2)), 1.0);
}
