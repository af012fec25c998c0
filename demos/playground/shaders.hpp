// The playground's GLSL. Positions are measured from the camera, which keeps their digits, and
// colours are linear until `encode`.
#pragma once

namespace surefoot::playground::shaders {

inline constexpr const char* shared = R"(#version 330 core
uniform vec3 up;
uniform vec3 sun;
uniform float space;

vec3 encode(vec3 colour) { return pow(colour, vec3(1.0 / 2.2)); }

float noise(vec3 cell) { return fract(sin(dot(cell, vec3(12.9898, 78.233, 37.719))) * 43758.5453); }

vec3 sky(vec3 way) {
    float height = dot(way, up);
    vec3 day = mix(vec3(0.72, 0.80, 0.88), vec3(0.13, 0.33, 0.75), sqrt(max(height, 0.0)));
    day = mix(day, vec3(0.36, 0.48, 0.62), smoothstep(0.0, 0.7, -height));
    return mix(day, vec3(0.004, 0.006, 0.022), space);
}
)";

inline constexpr const char* sky_vertex = R"(
uniform mat4 unproject;
out vec3 ray;
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    ray = (unproject * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
)";

inline constexpr const char* sky_fragment = R"(
in vec3 ray;
out vec4 pixel;
void main() {
    vec3 way = normalize(ray);
    float glow = pow(max(dot(way, sun), 0.0), 600.0);
    float star = space * step(0.96, noise(floor(way * 70.0))) *
                 (1.0 - smoothstep(0.05, 0.2, length(fract(way * 70.0) - 0.5)));
    pixel = vec4(encode(sky(way) + vec3(1.0, 0.9, 0.7) * glow + star), 1.0);
}
)";

inline constexpr const char* solid_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float material;
uniform mat4 project;
uniform mat4 pose;
uniform vec3 scale;
uniform mat4 to_grid;
out vec3 place;
out vec3 facing;
out vec3 grid_place;
out vec3 grid_facing;
flat out vec3 tint;
void main() {
    vec4 scaled = vec4(position * scale, 1.0);
    place = (pose * scaled).xyz;
    facing = mat3(pose) * (normal / scale);
    grid_place = (to_grid * scaled).xyz;
    grid_facing = mat3(to_grid) * (normal / scale);
    tint = material == 0.0 ? vec3(1.0) : 0.68 + 0.3 * cos(material * 2.4 + vec3(0.0, 2.1, 4.2));
    gl_Position = project * vec4(place, 1.0);
}
)";

inline constexpr const char* shadow_fragment = "void main() {}\n";

inline constexpr const char* solid_fragment = R"(
uniform vec4 colour;
uniform float grid;
uniform float glow;
uniform float haze;
uniform vec3 feet;
uniform float radius;
uniform mat4 to_shadow;
uniform float shadow_texel;
uniform sampler2DShadow shadows;
in vec3 place;
in vec3 facing;
in vec3 grid_place;
in vec3 grid_facing;
flat in vec3 tint;
out vec4 pixel;

// Lines at each whole number, which fade as they crowd together.
float lines(vec2 at, vec2 blur, float width) {
    vec2 away = abs(fract(at + 0.5) - 0.5);
    vec2 on = clamp((width - away) / blur + 0.5, 0.0, 1.0) * (1.0 - smoothstep(0.1, 0.4, blur));
    return max(on.x, on.y);
}

// Metre squares, ruled in quarters, along the axis that the surface most nearly faces.
float ruling() {
    vec3 lean = abs(normalize(grid_facing));
    vec3 change = fwidth(grid_place) + 1e-6;
    bool floor_like = lean.y >= 0.8 * max(lean.x, lean.z);
    vec2 at = floor_like ? grid_place.xz : lean.x > lean.z ? grid_place.zy : grid_place.xy;
    vec2 blur = floor_like ? change.xz : lean.x > lean.z ? change.zy : change.xy;
    float square = mod(floor(at.x) + floor(at.y), 2.0) - 0.5;
    return 0.07 * square * (1.0 - smoothstep(0.1, 0.6, max(blur.x, blur.y))) +
           0.26 * lines(at, blur, 0.012) + 0.08 * lines(at * 4.0, blur * 4.0, 0.02);
}

float sunlight(vec3 normal) {
    vec3 at = (to_shadow * vec4(place + normal * shadow_texel * 2.0, 1.0)).xyz;
    float outside = smoothstep(0.85, 1.0, max(abs(at.x), max(abs(at.y), abs(at.z))));
    vec2 apart = 0.6 / vec2(textureSize(shadows, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i)
        lit += texture(shadows, at * 0.5 + 0.5 + vec3(apart * (vec2(i % 2, i / 2) * 2.0 - 1.0), 0.0));
    return mix(lit / 4.0, 1.0, outside);
}

// A soft spot straight below the character, which shows its height where the sun does not reach.
float spot(vec3 normal) {
    float below = dot(feet - place, up) / radius;
    float off = length(cross(feet - place, up)) / radius;
    return (1.0 - smoothstep(0.6, 1.4, off)) * smoothstep(-0.5, -0.2, below) *
           (1.0 - smoothstep(5.0, 30.0, below)) * max(dot(normal, up), 0.0);
}

void main() {
    vec3 way = normalize(place);
    vec3 flat_normal = cross(dFdx(place), dFdy(place));
    vec3 normal = normalize(facing) * (dot(facing, flat_normal) < 0.0 ? -1.0 : 1.0);
    vec3 paint = pow(colour.rgb, vec3(2.2)) * tint * (1.0 - grid * ruling());

    // The parts from the camera and the sun's side keep the walls of a roofed level apart.
    vec3 light = mix(vec3(0.20, 0.19, 0.18), vec3(0.27, 0.32, 0.42), dot(normal, up) * 0.5 + 0.5) +
                 0.13 * abs(dot(normal, way)) + vec3(0.09, 0.07, 0.04) * dot(normal, sun);
    light *= 1.0 - 0.55 * spot(normal);
    float lit = sunlight(normal) * max(dot(normal, sun), 0.0);
    float shine = pow(max(dot(normal, normalize(sun - way)), 0.0), 48.0) * 0.15;
    vec3 seen = mix(paint * light + (paint + shine) * vec3(0.82, 0.75, 0.62) * lit, paint, glow);
    float far = length(place) * haze;
    pixel = vec4(encode(mix(sky(way), seen, exp(-far * far))), colour.a);
}
)";

}  // namespace surefoot::playground::shaders
