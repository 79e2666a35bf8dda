#include "ghostreef/maze/model/map.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ghostreef {

std::string goal_text(Goal goal) {
    std::string const name{goal_names[static_cast<int>(goal.kind)]};
    return goal.count == 0 ? name : fmt::format("{} {}", name, goal.count);
}

std::string cell_characters() {
    std::string characters;
    for (TileTraits const& tile : tile_traits) {
        if (tile.cell != Cell::second_player) characters += static_cast<char>(tile.cell);
    }
    return characters;
}

std::vector<std::pair<TileTraits::Count, int>> tile_counts(Grid<Cell> const& cells) {
    std::array<int, tile_traits.size()> all{};
    cells.for_each_tile([&](Tile tile) { ++all[index_of(cells[tile])]; });
    std::vector<std::pair<TileTraits::Count, int>> counts;
    for (TileTraits const& tile : tile_traits) {
        int const count = all[index_of(tile.cell)];
        if (count == 0 || tile.counted_as.json_key.empty()) continue;
        if (counts.empty() || counts.back().first.json_key != tile.counted_as.json_key)
            counts.emplace_back(tile.counted_as, 0);
        counts.back().second += count;
    }
    return counts;
}

std::string color_code(Rgb color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::optional<Rgb> parse_color(std::string const& code) {
    char const* const end = code.data() + code.size();
    unsigned rgb = 0;
    if (code.size() != 7 || code[0] != '#' || std::from_chars(&code[1], end, rgb, 16).ptr != end)
        return std::nullopt;
    return Rgb{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
               static_cast<std::uint8_t>(rgb)};
}

bool is_ghost_id(std::string_view word) {
    constexpr std::size_t longest = 20;
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    return !word.empty() && word.size() <= longest && word != "none" &&
           word.find_first_not_of(allowed) == std::string_view::npos;
}

} // namespace ghostreef
