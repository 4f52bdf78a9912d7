#version 150
// Under matter the field is so faint that it needs no filter, which spares software drawing a third of its time.
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "field.glsl"
uniform float amount;

void main() {
    vec3 root = texelFetch(field, ivec2(fract(skin_place()) * field_side), 0).rgb;
    colour = shaded_skin(root * root * FIELD_WHITE * field_gain / max(1.0, zoom * zoom)) * amount;
}
