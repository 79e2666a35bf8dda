#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/maze/model/tile_traits.hpp"
#include "ghostreef/view/render/color.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace ghostreef {

/// What the high-contrast look makes of a sheet.
enum class Bold : std::uint8_t {
    same,
    hidden,     ///< It is only light.
    stronger,   ///< Less sheer.
    solid,      ///< Bright and opaque, with no glow.
    outlined,   ///< That, in a white line.
    ghost,      ///< Flat, in a line of its own colour.
    frightened, ///< Gold on a grey disc.
    recovering, ///< Black on a white disc.
};

/// Whether a sheet's frames tell something, or only go round. Still water shows those the first.
enum class Frames : std::uint8_t { telling, idle };

/// A row of square frames in `assets/pictures`, each with its figure in the middle, facing right.
/// `scripts/assets/sprites/sheets.py` draws them.
struct Sheet {
    std::string_view name;
    int frames = 1;
    Ticks frame_time = 1;
    Bold bold = Bold::same;
    Frames kind = Frames::telling;

    [[nodiscard]] constexpr Ticks duration() const { return frames * frame_time; }
};

/// How a frame is reshaped: bent, scaled, tilted and last of all mirrored.
struct Pose {
    bool mirrored = false;
    int tilt = 0;     ///< In degrees, nose down.
    int length = 100; ///< In percent, from nose to tail.
    int girth = 100;
    int bend = 0;    ///< The tail's tilt, less the head's.
    int bend_at = 0; ///< How far behind the middle, in percent of a tile.

    friend constexpr bool operator==(Pose, Pose) = default;
};

/// For a picture that points to the right.
constexpr Pose pointing(Direction way) {
    return {way == Direction::left, 90 * offset(way).y};
}

/// One picture, as it is to be drawn.
struct Sprite {
    Sheet const* sheet = nullptr;
    int frame = 0;
    Pose pose{};
    std::optional<Color> tint{};         ///< What the middle grey of a grey sheet becomes.
    Character const* portrait = nullptr; ///< Whose own picture is laid over the frame.

    friend constexpr bool operator==(Sprite const&, Sprite const&) = default;
};

/// The sprite at the frame that its sheet shows `tick` ticks in, over and over.
constexpr Sprite animated(Sprite sprite, std::int64_t tick) {
    Ticks const duration = sprite.sheet->duration();
    sprite.frame =
        static_cast<int>((tick % duration + duration) % duration) / sprite.sheet->frame_time;
    return sprite;
}

constexpr Sprite scaled(Sprite sprite, int percent) {
    sprite.pose.length = sprite.pose.length * percent / 100;
    sprite.pose.girth = sprite.pose.girth * percent / 100;
    return sprite;
}

/// All but the ghosts', which `figures.cpp` and `serpent.cpp` list.
namespace sheets {

inline constexpr auto of_tiles = [] {
    std::array<Sheet, tile_traits.size()> sheets{};
    for (TileTraits const& tile : tile_traits)
        sheets[index_of(tile.cell)] = {tile.picture.sheet, tile.picture.frames,
                                       tile.picture.frame_ticks, Bold::solid, Frames::idle};
    return sheets;
}();

/// It has no name if the tile has no picture.
constexpr Sheet const& of_tile(Cell cell) {
    return of_tiles[index_of(cell)];
}

struct Hull {
    Sheet level;
    Sheet turning; ///< From nearly side on to head on.
    Sheet dented;  ///< Lit, and dark.
};

constexpr Hull hull_named(std::array<std::string_view, 3> names) {
    return {{names[0], 3, 3, Bold::outlined, Frames::idle},
            {names[1], 3, 1, Bold::outlined},
            {names[2], 2, 1, Bold::outlined}};
}

/// The first seat's by `HullShape`, and then the second seat's.
inline constexpr std::array hulls{
    hull_named({"submarine", "submarine-turning", "submarine-dented"}),
    hull_named({"dart", "dart-turning", "dart-dented"}),
    hull_named({"auger", "auger-turning", "auger-dented"}),
    hull_named({"angler", "angler-turning", "angler-dented"}),
    hull_named({"skiff", "skiff-turning", "skiff-dented"})};

constexpr Hull const& hull_of(int seat, HullShape shape = HullShape::minnow) {
    return seat == 0 ? hulls[static_cast<int>(shape)] : hulls.back();
}

inline constexpr Sheet const& dented = hull_of(0).dented;

inline constexpr Sheet emblems{"emblems", emblem_names.size(), 1, Bold::solid};

inline constexpr Sheet beam{"beam", 2, 1, Bold::hidden}; ///< With its cone, and without.
inline constexpr Sheet blaze{"blaze", 2, 1, Bold::hidden};
inline constexpr Sheet rescue_float{"float", 1, 1, Bold::outlined};
inline constexpr Sheet ring{"ring", 16}; ///< From nearly empty to full.

inline constexpr Sheet dot{"pearl", 1, 1, Bold::outlined};
inline constexpr Sheet bonus{"salvage", 8, 1, Bold::solid};
inline constexpr Sheet clam{"clam", 1, 1, Bold::solid};

inline constexpr Sheet upright_gate{"gate-upright", 8, 3, Bold::solid}; ///< From shut to open.
inline constexpr Sheet level_gate{"gate-level", 8, 3, Bold::solid};

inline constexpr Sheet shut_shaft{"shaft-shut", 1, 1, Bold::solid};
inline constexpr Sheet open_shaft{"shaft-open", 6, 6, Bold::solid, Frames::idle};
inline constexpr Sheet shut_line{"surface-line-shut", 1, 1, Bold::solid};
inline constexpr Sheet open_line{"surface-line-open", 6, 8, Bold::solid, Frames::idle};
inline constexpr Sheet daze{"daze", 6, 5, Bold::solid, Frames::idle};

inline constexpr Sheet decoy{"decoy", 6, 8, Bold::solid, Frames::idle};
inline constexpr Sheet ink_wall{"ink-wall", 6, 7, Bold::solid, Frames::idle};
inline constexpr Sheet drill_mark{"drill-mark", 4, 9, Bold::solid, Frames::idle};
inline constexpr Sheet shield{"shield", 4, 6, Bold::same, Frames::idle};
inline constexpr Sheet streak{"streak", 5, 3, Bold::stronger};
inline constexpr Sheet drag{"drag", 4, 5, Bold::solid, Frames::idle};
inline constexpr Sheet rubble{"rubble", 3};

// The bubbles of ghosts that have none in their own sheets.
inline constexpr Sheet whole_bubble{"bubble-whole", 1, 1, Bold::frightened};
inline constexpr Sheet breaking_bubble{"bubble-breaking", 1, 1, Bold::recovering};

/// For a portrait by itself. It has no file, and its frames are those of a slight sway.
inline constexpr Sheet blank{"", 4, 9, Bold::outlined, Frames::idle};

inline constexpr Sheet glint{"glint", 5, 3};
inline constexpr Sheet bubble{"bubble", 4, 9, Bold::stronger};
inline constexpr Sheet ink_cloud{"ink", 5, 6};
inline constexpr Sheet school{"school", 4, 3, Bold::stronger, Frames::idle};
inline constexpr Sheet burst{"burst", 7, 4};
inline constexpr Sheet swirl{"swirl", 7, 4};
inline constexpr Sheet wavefront{"wavefront"};
inline constexpr Sheet stun{"stun", 3, 6, Bold::same, Frames::idle};
inline constexpr Sheet aura{"aura", 1, 1, Bold::stronger};

inline constexpr Sheet lifebuoy{"lifebuoy", 10}; ///< From one part to all ten.
inline constexpr Sheet cheer{"cheer", 8, 4};
inline constexpr Sheet helm{"helm", 6, 6, Bold::same, Frames::idle};
inline constexpr Sheet next_helm{"helm-next"};
inline constexpr Sheet swap{"swap", 6, 3};
inline constexpr Sheet turn{"turn"};
inline constexpr Sheet pin{"pin"};

inline constexpr Sheet mine{"mine", 2, 30, Bold::outlined, Frames::idle};
inline constexpr Sheet link{"link", 1, 1, Bold::solid};
inline constexpr Sheet blast{"blast", 8, 5};
inline constexpr Sheet star{"star", 2};
inline constexpr Sheet echo{"echo", 3, 3, Bold::stronger, Frames::idle};
inline constexpr Sheet medal{"medal"};

} // namespace sheets

namespace sprites {

inline constexpr Sprite submarine{&sheets::hull_of(0).level};
inline constexpr Sprite dot{&sheets::dot};
inline constexpr Sprite power_dot{&sheets::of_tile(Cell::power_dot)};
inline constexpr Sprite bait{&sheets::of_tile(Cell::bait)};
inline constexpr Sprite gate{&sheets::upright_gate};
inline constexpr Sprite bubble{&sheets::bubble};
inline constexpr Sprite school{&sheets::school};
inline constexpr Sprite mine{&sheets::mine};
inline constexpr Sprite reset{&sheets::of_tile(Cell::reset)};
inline constexpr Sprite exit{&sheets::of_tile(Cell::exit)};
inline constexpr Sprite star{&sheets::star};
inline constexpr Sprite empty_star{&sheets::star, 1};
inline constexpr Sprite echo{&sheets::echo};
inline constexpr Sprite medal{&sheets::medal};

constexpr Sprite submarine_of(int seat, HullShape shape = HullShape::minnow) {
    return {&sheets::hull_of(seat, shape).level};
}

constexpr Sprite hull(HullShape shape) {
    return submarine_of(0, shape);
}

/// It fills its cell.
constexpr Sprite emblem(Emblem look) {
    return {&sheets::emblems, look};
}

constexpr Sprite bonus(Bonus which) {
    return {&sheets::bonus, static_cast<int>(which)};
}

} // namespace sprites

} // namespace ghostreef
