#include "legend.hpp"

namespace ghostreef {
namespace {

constexpr char32_t case_bit = 0x20;

} // namespace

std::optional<Cell> standard_cell(char32_t character) {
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

std::optional<Cell> Legend::cell(char32_t character) const {
    if (auto const own = own_.find(character); own != own_.end()) return own->second;
    if (std::optional<Cell> const standard = standard_cell(character)) return standard;
    if (!is_ascii_letter(character)) return std::nullopt;
    auto const other_case = own_.find(character ^ case_bit);
    return other_case == own_.end() ? std::nullopt : std::optional{other_case->second};
}

} // namespace ghostreef
