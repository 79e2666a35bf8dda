#pragma once

#include "ghostreef/maze/map.hpp"

#include <map>
#include <optional>

namespace ghostreef {

/// What a character means without a `legend` key.
std::optional<Cell> standard_cell(char32_t character);

/// The standard characters, and those that a map's `legend` key adds or redefines.
class Legend {
public:
    void define(char32_t character, Cell cell) { own_[character] = cell; }

    [[nodiscard]] std::optional<Cell> cell(char32_t character) const;

private:
    std::map<char32_t, Cell> own_;
};

constexpr bool is_ascii_letter(char32_t character) {
    return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z');
}

} // namespace ghostreef
