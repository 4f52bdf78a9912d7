#version 150
// Tone mapping. Bright colours bleed towards white, as on film.
uniform sampler2D source, bloom;
uniform float exposure;
in vec2 at;
out vec4 colour;
const float BLOOM = 0.32, TOE = 0.012;  // light below the toe sinks towards black

void main() {
    vec3 light = max(vec3(0.0), textureLod(source, at, 0.0).rgb + BLOOM * textureLod(bloom, at, 0.0).rgb) * exposure;
    float bright = dot(light, vec3(0.3, 0.5, 0.2));
    light += 0.1 * bright * bright / (1.0 + bright);
    light *= (1.0 + 0.7 * light) * (light + TOE * 0.3) / (light + TOE);
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    colour = vec4(sqrt(light / (1.0 + light)) + dither / 255.0, 1.0);
}
