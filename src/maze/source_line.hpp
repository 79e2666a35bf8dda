#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// A piece of a line, and the column of its first character.
struct Fragment {
    std::u32string text;
    int column = 1;
};

struct Glyph {
    char32_t character = U' ';
    int column = 1;
};

/// One line of a map file, with any spreadsheet's separators and quotes taken off.
struct SourceLine {
    int number = 1;
    Fragment words;           ///< The line as a comment, key or title. Empty for an empty line.
    std::vector<Glyph> tiles; ///< The line as a row of the grid, without trailing blanks.
    std::vector<Fragment> long_cells; ///< Spreadsheet cells that hold more than one tile.
};

/// The tab, comma or semicolon between tiles, if the file was saved from a spreadsheet.
std::optional<char32_t> find_separator(std::span<std::u32string const> lines);

SourceLine split_line(std::u32string_view line, int number, std::optional<char32_t> separator);

/// The part of `fragment` from `start` on, without blanks around it.
Fragment trimmed_tail(Fragment const& fragment, std::size_t start);

} // namespace ghostreef
