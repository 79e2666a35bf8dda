#pragma once

#include "format/legend.hpp"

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

/// A row of the grid as its file spells it. An empty cell holds a space.
struct CellRow {
    int line = 1;
    std::vector<Fragment> cells; ///< Never empty, and the last is not blank.
    bool is_parted = false;      ///< Otherwise each character is a cell.
};

/// One line of a map file, with any separators, brackets and quotes taken off.
struct SourceLine {
    int number = 1;
    Fragment words;            ///< The line as a comment, key or title. Empty for an empty line.
    std::vector<CellRow> rows; ///< The line as a part of the grid. Code may have several rows.
    bool has_remark = false;   ///< A declaration or a comment stands beside the rows.
    std::vector<int> list_starts{}; ///< The columns at which code opens a list that has a name.
};

/// How a file writes its rows. Whether spaces part cells shows only once the rows are known.
struct FileForm {
    std::optional<char32_t> separator; ///< A tab, comma or semicolon between the cells.
    bool is_code = false;              ///< Rows stand in brackets or quotes, or end in commas.
};

/// Punctuation that `legend` names is taken for tiles.
FileForm find_form(std::span<std::u32string const> lines, Legend const& legend);

SourceLine split_line(std::u32string_view line, int number, FileForm form);

/// The part of `fragment` from `start` on, without blanks around it.
Fragment trimmed_tail(Fragment const& fragment, std::size_t start);

bool is_blank_cell(Fragment const& cell);

/// The lines of a map file, without a terminal's colour codes and with each row on one line.
std::vector<std::u32string> map_lines(std::string_view bytes);

} // namespace ghostreef
