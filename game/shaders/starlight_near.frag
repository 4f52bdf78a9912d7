#version 150
// Close up, a window on the skin has finer light of its own, and the nearest well bends it.
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "starlight.glsl"
uniform sampler2D near_before, near;
uniform vec4 window_before, window;  // the middle, and 1 over the size; all 0 for none
uniform vec3 bend;                   // the well's pixel, and its shadow's radius

vec4 through(sampler2D picture, vec4 bounds, vec2 place) {
    vec2 at = (fract(place - bounds.xy + 0.5) - 0.5) * bounds.zw;
    float inside = clamp((0.47 - max(abs(at.x), abs(at.y))) * 12.0, 0.0, 1.0) * min(1.0, bounds.z);
    return vec4(haze(picture, at + 0.5), 1.0) * inside;
}

void main() {
    vec2 place = skin_place(), away = gl_FragCoord.xy - bend.xy;
    vec2 pull = -away * squared(EINSTEIN_RING * bend.z) / max(dot(away, away), 1.0);
    place += dFdx(place) * pull.x + dFdy(place) * pull.y;
    vec4 fine = mix(through(near_before, window_before, place), through(near, window, place), blend);
    colour = starlight(fine.rgb + (1.0 - fine.a) * haze(skin, place));
}
