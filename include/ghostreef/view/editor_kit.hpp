#pragma once

#include "ghostreef/maze/drawing.hpp"
#include "ghostreef/view/stage.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

enum class Tool : std::uint8_t { brush, line, frame, block, fill, select };

/// What the editor draws with.
struct Kit {
    Tool tool = Tool::brush;
    Symmetry symmetry = Symmetry::none;
    int brush = 0; ///< Its place in `brushes`.

    friend constexpr bool operator==(Kit, Kit) = default;
};

struct KitItem {
    std::string_view name;
    char key = 0; ///< Items that share a key take turns.
    std::string_view help;
};

struct Brush : KitItem {
    Cell cell = Cell::wall;
};

/// By `Tool`.
inline constexpr std::array<KitItem, 6> tool_items{{
    {"Brush", 'b', "Paints the chosen tile for as long as it is held down."},
    {"Line", 'l', "Drag, or mark one end and then the other."},
    {"Rectangle", 'r', "Drag, or mark one corner and then the other."},
    {"Solid rectangle", 'r', "Drag, or mark one corner and then the other."},
    {"Flood fill", 'f', "Paints a tile and all like it that are joined to it."},
    {"Select", 'v', "Mark out a rectangle to copy, cut or clear."},
}};

/// By `Symmetry`.
inline constexpr std::array<KitItem, 5> symmetry_items{{
    {"No symmetry", 0, "Every tool draws in one place only."},
    {"Left and right", 0, "Every tool also draws in a mirror down the middle."},
    {"Top and bottom", 0, "Every tool also draws in a mirror across the middle."},
    {"Both mirrors", 0, "Every tool draws in all four quarters."},
    {"Half turn", 0, "Every tool also draws upside down, opposite the centre."},
}};

inline constexpr std::string_view current_help =
    "Nobody swims against it, and everyone is faster along it.";
inline constexpr std::string_view whirlpool_help =
    "Leads to its twin. Place two; a third moves the nearest.";

inline constexpr std::array<Brush, 22> brushes{{
    {{"Coral", '1', "A wall for everyone."}, Cell::wall},
    {{"Open water", '2', "Empty floor, which is what erasing leaves."}, Cell::floor},
    {{"Pearl", '3', "To be taken. The menu can fill all corridors with them."}, Cell::dot},
    {{"Flare", '4', "Frightens the ghosts for a while."}, Cell::power_dot},
    {{"Kelp", '5', "Slows the ghosts."}, Cell::tunnel},
    {{"Wreck's hatch", '6', "The room behind it becomes the ghosts' wreck."}, Cell::door},
    {{"Submarine", '7', "The player's start. Painting moves it."}, Cell::player},
    {{"Second submarine", '7', "A crew's other start. Whichever is higher up is the first."},
     Cell::second_player},
    {{"Ghost's start", '8', "For a map that has no wreck."}, Cell::ghost},
    {{"Salvage", '9', "Where salvage turns up. Painting moves it."}, Cell::bonus},
    {{"Glow-weed", '0', "Bait for the ghosts that look for it."}, Cell::bait},
    {{"Puzzle's exit", 'e', "Makes the map a sea-mine puzzle."}, Cell::exit},
    {{"Winding post", 'e', "Winds the mine's clock up again, in a puzzle."}, Cell::reset},
    {{"Current, right", 'u', current_help}, Cell::current_right},
    {{"Current, down", 'u', current_help}, Cell::current_down},
    {{"Current, left", 'u', current_help}, Cell::current_left},
    {{"Current, up", 'u', current_help}, Cell::current_up},
    {{"Blue whirlpool", 't', whirlpool_help}, Cell::whirlpool},
    {{"Pink whirlpool", 't', whirlpool_help}, Cell::second_whirlpool},
    {{"Key", 'k', "Taking the last one opens the gates."}, Cell::key},
    {{"Gate", 'g', "A wall for everyone until the last key is taken."}, Cell::gate},
    {{"Sonar buoy", 'n', "Holds the ghosts still for a moment, once."}, Cell::sonar},
}};

/// The kit's place, which the editor's menu takes while it is open.
inline constexpr Rect editor_side{6, 42, 240, 468};

constexpr Rect tool_button(int index) {
    return {editor_side.x + 7 + index * 38, editor_side.y + 34, 36, 44};
}

/// Copy, Cut and Paste.
constexpr Rect clipboard_button(int index) {
    return {editor_side.x + 7 + index * 76, editor_side.y + 84, 74, 26};
}

constexpr Rect symmetry_button(int index) {
    return {editor_side.x + 8 + index * 45, editor_side.y + 150, 43, 34};
}

constexpr Rect brush_button(int index) {
    return {editor_side.x + 7 + index % 6 * 38, editor_side.y + 224 + index / 6 * 47, 36, 45};
}

/// All that the kit's panel shows besides the kit itself.
struct KitDisplay {
    std::optional<Point> pointer; ///< The mouse, whose item is named and explained.
    std::string_view help;        ///< For when it points at none.
    bool can_copy = false;
    bool can_paste = false;
    Rgb coral;
    // The keys that step through each of the three groups.
    std::string tool_key;
    std::string symmetry_key;
    std::string brush_key;
};

void draw_kit(Stage const& stage, Kit kit, KitDisplay const& display);

} // namespace ghostreef
