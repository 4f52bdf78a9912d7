#version 150
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "starlight.glsl"

void main() {
    vec2 place = skin_place();
    colour = starlight(mix(haze(skin_before, place), haze(skin, place), blend));
}
