#pragma once

#include "ghostreef/game/rules.hpp"

namespace ghostreef {

/// A cell of the sprite atlas. It covers two by two tiles, with its figure in the middle.
struct Sprite {
    int column = 0;
    int row = 0;
};

/// Where everything stands in the atlas. `scripts/assets/sprites` draws it in this layout.
namespace sprites {

inline constexpr int columns = 12;
inline constexpr int rows = 9;

inline constexpr int mouth_frames = 6;
inline constexpr int death_frames = 12;
inline constexpr int skirt_frames = 4;
inline constexpr int explosion_frames = 6;

/// The cell that comes `index` after the start of a row, running on into the next rows.
constexpr Sprite from_row(int row, int index) {
    return {index % columns, row + index / columns};
}

constexpr Sprite player(Direction heading, int mouth) {
    return from_row(0, index_of(heading) * mouth_frames + mouth);
}
constexpr Sprite death(int frame) {
    return {frame, 2};
}
constexpr Sprite body(Look name, int skirt) {
    return from_row(3, index_of(name) * skirt_frames + skirt);
}
constexpr Sprite rushing_body(int skirt) {
    return {skirt, 5};
}
constexpr Sprite angry_body(int skirt) {
    return {4 + skirt, 5};
}
constexpr Sprite frightened(bool white, int skirt) {
    return {(white ? 4 : 0) + skirt, 6};
}
constexpr Sprite eyes(Direction heading, bool fierce) {
    return {8 + index_of(heading), fierce ? 6 : 5};
}
constexpr Sprite bonus(Bonus which) {
    return {static_cast<int>(which), 7};
}
constexpr Sprite spark(int frame) {
    return {1 + frame % 2, 8};
}
constexpr Sprite explosion(int frame) {
    return {6 + frame, 8};
}

inline constexpr Sprite bait{8, 7};
inline constexpr Sprite dot{9, 7};
inline constexpr Sprite power_dot{10, 7};
inline constexpr Sprite bomb{0, 8};
inline constexpr Sprite exit{3, 8};
inline constexpr Sprite reset{4, 8};
inline constexpr Sprite star = bonus(Bonus::wheel);
inline constexpr Sprite empty_star{5, 8};

} // namespace sprites

} // namespace ghostreef
