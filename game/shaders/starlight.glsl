// The haze of matter on the skin.
uniform sampler2D skin_before, skin;
uniform float blend;
uniform vec3 gain;
const float HAZE_WHITE = 24.0;

vec3 haze(sampler2D picture, vec2 at) {
    vec3 root = textureLod(picture, at, 0.0).rgb;
    root *= root;
    return root * root * HAZE_WHITE;
}

// Seen edge on, the layer is deeper and so brighter.
vec4 starlight(vec3 light) {
    float facing = skin_facing();
    return vec4(light * gain * skin_cover(facing) * (1.0 + 0.6 * squared(1.0 - facing)), 0.0);
}
