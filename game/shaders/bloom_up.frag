#version 150
uniform sampler2D source, wider;
in vec2 at;
out vec4 colour;
const float SPREAD = 0.68;  // the share of the bloom that comes from all the wider copies

void main() {
    vec2 d = 0.6 / vec2(textureSize(wider, 0));
    vec4 wide = 0.25 * (textureLod(wider, at + d, 0.0) + textureLod(wider, at - d, 0.0)
        + textureLod(wider, at + vec2(d.x, -d.y), 0.0) + textureLod(wider, at + vec2(-d.x, d.y), 0.0));
    colour = mix(textureLod(source, at, 0.0), wide, SPREAD);
}
