#include "format/legend.hpp"

#include "ghostreef/base/text.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr char32_t case_bit = 0x20;

std::optional<Cell> basic_cell(char32_t character) {
    if (character >= U'1' && character <= U'6') return Cell::ghost;
    switch (is_ascii_letter(character) ? character | case_bit : character) {
    case U'#':
    case U'%': return Cell::wall;
    case U' ':
    case U'_': return Cell::floor;
    case U'.': return Cell::dot;
    case U'o': return Cell::power_dot;
    case U'=': return Cell::tunnel;
    case U'-': return Cell::door;
    case U'p': return Cell::player;
    case U'g': return Cell::ghost;
    case U'f': return Cell::bonus;
    case U'a': return Cell::bait;
    case U'e': return Cell::exit;
    case U'r': return Cell::reset;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Cell> standard_cell(char32_t character, Alphabet alphabet) {
    std::optional<Cell> const basic = basic_cell(character);
    if (basic || alphabet == Alphabet::basic) return basic;
    if (character == U'k') return Cell::key;
    if (character == U'V') return Cell::current_down;
    if (is_one_of(character, U"^<v>@&K|!")) return static_cast<Cell>(character);
    return std::nullopt;
}

bool is_basic(Cell cell) {
    return basic_cell(static_cast<char32_t>(cell)).has_value();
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
    if (auto const own = own_.find(legend_name(text)); own != own_.end()) return own->second;
    if (text == no_tile) return Cell::floor;
    if (text.size() != 1) return std::nullopt;
    if (std::optional<Cell> const basic = basic_cell(text[0])) return basic;
    // A legend that names `k` has always named `K` too.
    if (is_ascii_letter(text[0])) {
        auto const other_case = own_.find(in_other_case(text));
        if (other_case != own_.end()) return other_case->second;
    }
    return standard_cell(text[0], alphabet_);
}

bool Legend::names(std::u32string_view text) const {
    return own_.contains(legend_name(text));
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
