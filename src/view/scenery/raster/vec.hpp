#pragma once

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/maze/model/tile.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef::scenery {

/// A place or a way, in tiles from the map's top left corner.
struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Box {
    Vec low;
    Vec high;

    [[nodiscard]] constexpr Box grown(float margin) const {
        return {low - Vec{margin, margin}, high + Vec{margin, margin}};
    }
};

constexpr float real(int value) {
    return static_cast<float>(value);
}

/// Rounds down, several times as fast as `std::floor` does on plain x86-64.
constexpr int whole(float value) {
    int const cut = static_cast<int>(value);
    return value < real(cut) ? cut - 1 : cut;
}

constexpr float fraction(float value) {
    return value - real(whole(value));
}

/// How far it is to the nearest whole number.
constexpr float to_whole(float value) {
    float const part = fraction(value) - 0.5F;
    return 0.5F - std::max(part, -part);
}

constexpr float unit(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

constexpr float blend(float from, float to, float amount) {
    return from + (to - from) * amount;
}

constexpr Vec blend(Vec from, Vec to, float amount) {
    return from + (to - from) * amount;
}

/// Goes smoothly from 0 at `from` to 1 at `to`.
constexpr float ease(float from, float to, float value) {
    return smoothstep((value - from) / (to - from));
}

constexpr float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Vec way) {
    return std::sqrt(dot(way, way));
}

/// One tile long, `angle` radians clockwise from straight up.
inline Vec leaning(float angle) {
    return {std::sin(angle), -std::cos(angle)};
}

/// The way from the nearest point of a honeycomb, whose points are one apart.
inline Vec from_honeycomb(Vec place) {
    constexpr float rise = std::numbers::sqrt3_v<float>;
    Vec const a{fraction(place.x) - 0.5F, (fraction(place.y * (1 / rise)) - 0.5F) * rise};
    Vec const b = a - Vec{std::copysign(0.5F, a.x), std::copysign(rise / 2, a.y)};
    return dot(a, a) < dot(b, b) ? a : b;
}

constexpr Vec corner_of(Tile tile) {
    return {real(tile.x), real(tile.y)};
}

constexpr Vec middle_of(Tile tile) {
    return corner_of(tile) + Vec{0.5F, 0.5F};
}

constexpr Tile tile_of(Vec place) {
    return {whole(place.x), whole(place.y)};
}

constexpr Box box_of(Tile tile) {
    return {corner_of(tile), corner_of(tile + Tile{1, 1})};
}

constexpr Box box_around(Vec centre, Vec reach) {
    return {centre - reach, centre + reach};
}

constexpr Box box_between(Vec a, Vec b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

} // namespace ghostreef::scenery
