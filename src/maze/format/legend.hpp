#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// Which characters are tiles without a `legend` key: those of the release with that number.
enum class Alphabet : std::uint8_t { basic = 1, second, full };

/// What a character means without a `legend` key.
std::optional<Cell> standard_cell(char32_t character, Alphabet alphabet = Alphabet::full);

/// How a `legend` line writes a cell: with `_` for a space inside it.
std::u32string legend_name(std::u32string_view cell);

/// What a `legend` line can make of a cell.
std::string legend_characters();

constexpr char legend_character(Cell cell) {
    return cell == Cell::floor ? '_' : static_cast<char>(cell);
}

/// Of a cell that is one ASCII letter.
std::u32string in_other_case(std::u32string_view letter);

/// Whether a `legend` line can hold this cell.
bool can_be_named(std::u32string_view cell);

/// The standard cells, and those that a map's `legend` key adds or redefines.
class Legend {
public:
    explicit Legend(Alphabet alphabet = Alphabet::full) : alphabet_(alphabet) {}

    [[nodiscard]] Alphabet alphabet() const { return alphabet_; }

    void define(std::u32string const& name, Cell cell) { own_[name] = cell; }

    /// For `name=?`: the cell is unknown, unless another pair gives it a meaning.
    void leave_open(std::u32string const& name) { own_.try_emplace(name); }

    [[nodiscard]] std::optional<Cell> cell(std::u32string_view text) const;

    /// Whether the `legend` key speaks of this cell.
    [[nodiscard]] bool names(std::u32string_view text) const;
    [[nodiscard]] bool names_wide_cells() const;

private:
    Alphabet alphabet_;
    std::map<std::u32string, std::optional<Cell>> own_;
};

/// Such as `7`, `-1` or `2.0`.
bool is_number(std::u32string_view text);

constexpr bool is_one_of(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

constexpr bool is_ascii_digit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

constexpr bool is_ascii_letter(char32_t character) {
    return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z');
}

constexpr bool is_ascii_alphanumeric(char32_t character) {
    return is_ascii_letter(character) || is_ascii_digit(character);
}

} // namespace ghostreef
