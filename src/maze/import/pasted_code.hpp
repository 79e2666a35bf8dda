#pragma once

#include "format/source_line.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace ghostreef {

/// What source code puts around the rows of a grid.
inline constexpr std::u32string_view code_marks = U"[]{}()\"'/,;";

struct CodeLine {
    std::vector<Fragment> rows;     ///< None for a line such as `int map[5][7] = {`.
    bool has_remark = false;        ///< A declaration or a comment stands beside the rows.
    std::vector<int> list_starts{}; ///< The columns of the brackets that follow a `:` or an `=`.
};

/// The rows on a line of source code, without the brackets or quotes around them. Cells that have
/// quotes of their own come out as a spreadsheet writes them. Nothing, if the line has no such
/// marks.
std::optional<CodeLine> as_code_line(std::u32string_view line);

/// Puts a row that a formatter has spread out, one cell a line, back on the line that opens it. The
/// lines that it came from are left empty.
void join_spread_rows(std::vector<std::u32string>& lines);

} // namespace ghostreef
