#version 150
// The Pulsecore: dark glass that carries the field, with its data rising inside.
#pragma include "stage.glsl"
#pragma include "field.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 turn;
uniform float ball, fill, standing, amount;
uniform vec3 tint;
in vec2 across;
in vec3 point;
out vec4 colour;

void main() {
    float r = length(across), cover = clamp((1.0 - r) / fwidth(r), 0.0, 1.0);
    if (cover <= 0.0) discard;
    vec3 ray = normalize(point - eye), nearest = (point - ray * dot(point, ray)) / ball;
    float miss = dot(nearest, nearest), facing = sqrt(max(0.0, 1.0 - miss));
    vec3 normal = nearest - ray * facing, own = turn * normal;
    float girth = length(own.xy);
    vec2 place = vec2(atan(own.y, own.x) / TAU, atan(girth, own.z) / PI);
    float radius_pixels = ball * focal / distance(eye, normal * ball) * sqrt(facing);
    vec2 cell_pixels = vec2(TAU * girth, PI) * radius_pixels / field_side;

    vec3 lamp = normalize(normalize(eye) + eye_up - 0.9 * eye_right);
    float lit = max(0.0, dot(normal, lamp)), rim = squared(squared(1.0 - facing));
    vec3 light = field_light(place, cell_pixels, vec3(0.002, 0.003, 0.008) + vec3(0.006, 0.009, 0.022) * lit * lit);
    light *= 0.5 + 0.5 * lit;

    vec2 net = abs(fract(place * vec2(24.0, 12.0) + 0.5) - 0.5) * vec2(girth, 1.0) * radius_pixels * PI / 12.0;
    light += vec3(0.004, 0.007, 0.018) * max(0.0, 1.0 - min(net.x, net.y) / pixel) * girth * (1.0 - fill);

    float within = max(0.0, 1.0 - miss / (0.01 + fill));
    float heart = min(1.0, 30.0 * fill) / squared(1.0 + miss / (0.002 + 0.03 * fill));
    light += (0.7 * light + 0.015 * tint) * sqrt(within) * min(1.0, 12.0 * fill);
    light += vec3(1.5, 1.15, 0.8) * heart * (0.3 + fill);
    light += mix(vec3(0.12, 0.22, 0.6), tint, 0.4) * rim * (0.7 + 1.5 * fill);
    light += vec3(0.03, 0.04, 0.06) * pow(lit, 90.0);
    vec3 bare = vec3(3.0, 2.0, 0.9) * (0.08 + facing * facing * facing);  // once the torus has taken the field
    colour = vec4(mix(light, bare, standing * standing), 1.0) * cover * amount;
    vec4 clip = p3d_ModelViewProjectionMatrix * vec4(normal * ball, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
