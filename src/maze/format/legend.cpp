#include "format/legend.hpp"

#include "ghostreef/base/text.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr char32_t case_bit = 0x20;

constexpr auto cell_by_character = [] {
    std::array<std::optional<Cell>, 128> cells{};
    for (TileTraits const& tile : tile_traits) {
        if (tile.cell == Cell::second_player) continue;
        auto const own = static_cast<unsigned char>(tile.cell);
        cells[own] = tile.cell;
        if (is_ascii_letter(own)) cells[own ^ case_bit] = tile.cell;
        for (char const other : tile.also_written)
            cells[static_cast<unsigned char>(other)] = tile.cell;
    }
    return cells;
}();

} // namespace

std::optional<Cell> standard_cell(char32_t character, Alphabet alphabet) {
    std::optional<Cell> const cell =
        character < cell_by_character.size() ? cell_by_character[character] : std::nullopt;
    return cell && traits_of(*cell).release <= static_cast<int>(alphabet) ? cell : std::nullopt;
}

std::string legend_characters() {
    std::string characters = cell_characters();
    std::ranges::replace(characters, ' ', '_');
    return characters;
}

std::u32string legend_name(std::u32string_view cell) {
    std::u32string name{cell};
    if (name.size() > 1) std::ranges::replace(name, U' ', U'_');
    return name;
}

std::u32string in_other_case(std::u32string_view letter) {
    return {static_cast<char32_t>(letter[0] ^ case_bit)};
}

bool can_be_named(std::u32string_view cell) {
    constexpr std::size_t longest = 30;
    std::string const text = to_utf8(cell);
    return cell.size() <= longest && printable(text) == text &&
           cell.find(U'=', 1) == std::u32string_view::npos;
}

std::optional<Cell> Legend::cell(std::u32string_view text) const {
    if (names(text)) return own_.at(legend_name(text));
    if (text == U"-1") return Cell::floor; // What tile editors write where there is no tile.
    if (text.size() != 1) return std::nullopt;
    if (std::optional<Cell> const basic = standard_cell(text[0], Alphabet::basic)) return basic;
    // A legend that names `k` has always named `K` too.
    if (is_ascii_letter(text[0]) && names(in_other_case(text))) return own_.at(in_other_case(text));
    return standard_cell(text[0], alphabet_);
}

bool Legend::names(std::u32string_view text) const {
    return !own_.empty() && own_.contains(legend_name(text));
}

bool Legend::names_wide_cells() const {
    return std::ranges::any_of(own_, [](auto const& entry) { return entry.first.size() > 1; });
}

bool is_number(std::u32string_view text) {
    if (text.starts_with(U'-')) text.remove_prefix(1);
    return !text.empty() && is_ascii_digit(text.front()) && std::ranges::count(text, U'.') <= 1 &&
           text.find_first_not_of(U"0123456789.") == std::u32string_view::npos;
}

} // namespace ghostreef
