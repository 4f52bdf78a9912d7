#version 150
#pragma include "stage.glsl"
#pragma include "skin.glsl"
uniform sampler2D tile;
uniform float gain, tiles;

void main() {
    float net = texture(tile, turns * tiles * vec2(2.0, 1.0 + is_flat)).r;
    colour = vec4(vec3(0.03, 0.13, 0.26) * net * gain * skin_cover(skin_facing()), 0.0);
}
