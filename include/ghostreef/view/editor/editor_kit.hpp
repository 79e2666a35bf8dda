#pragma once

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/editing/drawing.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <array>
#include <optional>
#include <string>

namespace ghostreef {

enum class Tool : std::uint8_t { brush, line, frame, block, fill, select };

/// What the editor draws with.
struct Kit {
    Tool tool = Tool::brush;
    Symmetry symmetry = Symmetry::none;
    int brush = 0; ///< Its place in `tile_traits`.

    friend constexpr bool operator==(Kit, Kit) = default;
};

struct KitItem {
    Phrase name;
    char key = 0; ///< Items that share a key take turns.
    Phrase help;
};

/// By `Tool`.
inline constexpr std::array<KitItem, 6> tool_items{{
    {phrase_in("tool", "Brush"), 'b',
     phrase("Paints the chosen tile for as long as it is held down.")},
    {phrase_in("tool", "Line"), 'l', phrase("Drag, or mark one end and then the other.")},
    {phrase("Rectangle"), 'r', phrase("Drag, or mark one corner and then the other.")},
    {phrase("Solid rectangle"), 'r', phrase("Drag, or mark one corner and then the other.")},
    {phrase("Flood fill"), 'f', phrase("Paints a tile and all like it that are joined to it.")},
    {phrase_in("tool", "Select"), 'v', phrase("Mark out a rectangle to copy, cut or clear.")},
}};

/// By `Symmetry`.
inline constexpr std::array<KitItem, 5> symmetry_items{{
    {phrase("No symmetry"), 0, phrase("Every tool draws in one place only.")},
    {phrase("Left and right"), 0, phrase("Every tool also draws in a mirror down the middle.")},
    {phrase("Top and bottom"), 0, phrase("Every tool also draws in a mirror across the middle.")},
    {phrase("Both mirrors"), 0, phrase("Every tool draws in all four quarters.")},
    {phrase("Half turn"), 0, phrase("Every tool also draws upside down, opposite the centre.")},
}};

/// The kit's place, which the editor's menu takes while it is open.
inline constexpr Rect editor_side{6, 42, 240, 468};

constexpr Rect tool_button(int index) {
    return {editor_side.x + 7 + index * 38, editor_side.y + 34, 36, 44};
}

/// Copy, Cut and Paste, or while a copy hangs from the cursor, the ways to turn it.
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
    Phrase help;                  ///< For when it points at none.
    bool can_copy = false;
    bool can_paste = false;
    bool is_pasting = false;
    Rgb coral;
    // The keys that step through each of the three groups.
    std::string tool_key;
    std::string symmetry_key;
    std::string brush_key;
};

void draw_kit(Stage const& stage, Kit kit, KitDisplay const& display);

} // namespace ghostreef
