#include "ghostreef/mazegen/well_reader.hpp"

#include "ghostreef/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// A line that is not empty, without the blanks around it.
struct WellRow {
    Place start;
    std::u32string_view cells;

    [[nodiscard]] Place place_of(std::size_t x) const {
        return {start.line, start.column + static_cast<int>(x)};
    }
};

using WellRows = std::vector<WellRow>;

WellRows rows_in(std::span<std::u32string const> lines) {
    WellRows rows;
    int number = 0;
    for (std::u32string const& line : lines) {
        ++number;
        std::u32string_view const cells = trimmed(line);
        if (!cells.empty())
            rows.push_back({{number, static_cast<int>(line.find(cells)) + 1}, cells});
    }
    return rows;
}

Problem well_error(Place place, std::string message) {
    return {Severity::error, place, std::move(message)};
}

std::optional<Problem> row_problem(WellRow const& row, std::size_t width) {
    if (std::size_t const x = row.cells.find_first_not_of(U"#.@ST"); x != std::string::npos) {
        return well_error(row.place_of(x),
                          fmt::format("unknown character '{}'; a well has only '#', '.', '@', 'S' "
                                      "and 'T'",
                                      printable(to_utf8(row.cells.substr(x, 1)))));
    }
    if (row.cells.size() > max_well_side) {
        return well_error(
            row.place_of(max_well_side),
            fmt::format("the well is wider than the limit of {0} x {0} cells", max_well_side));
    }
    if (row.cells.size() == width) return std::nullopt;
    return well_error(row.place_of(std::min(width, row.cells.size())),
                      fmt::format("this row is {} wide and the first is {}; make them alike",
                                  row.cells.size(), width));
}

std::optional<Problem> outline_problem(WellRows const& rows) {
    if (rows.empty()) return well_error({}, "there is no well; draw one with '#' and '.'");
    if (rows.size() > max_well_side) {
        return well_error(
            rows[max_well_side].start,
            fmt::format("the well is taller than the limit of {0} x {0} cells", max_well_side));
    }
    for (WellRow const& row : rows) {
        if (auto problem = row_problem(row, rows.front().cells.size())) return problem;
    }
    return std::nullopt;
}

/// The rows must be a rectangle of known characters.
CheckedWell read_task(WellRows const& rows) {
    Grid<char32_t> drawing{static_cast<int>(rows.front().cells.size()),
                           static_cast<int>(rows.size())};
    drawing.for_each_tile([&](Tile cell) { drawing[cell] = rows[cell.y].cells[cell.x]; });
    auto const refuse = [&](Tile cell, std::string message) {
        return CheckedWell{{}, well_error(rows[cell.y].place_of(cell.x), std::move(message))};
    };
    std::vector<Tile> const pivots = drawing.find_all(U'@');
    if (pivots.empty()) return refuse({0, 0}, "the piece has no pivot; mark one cell with '@'");
    if (pivots.size() > 1) {
        return refuse(
            pivots[1],
            "this is a second pivot; keep one '@', and draw the piece's other cells as 'S'");
    }

    Tile const pivot = pivots.front();
    DropTask task{
        {drawing.width(), drawing.height()}, {Tile{}}, {pivot.x, pivot.y}, drawing.find_all(U'T')};
    for (Tile const cell : drawing.find_all(U'#')) task.well[cell] = WellCell::filled;
    for (Tile const cell : drawing.find_all(U'S')) task.shape.push_back(cell - pivot);
    if (task.target.size() == task.shape.size()) return {std::move(task), std::nullopt};
    return refuse(task.target.empty() ? pivot : task.target.front(),
                  fmt::format("the piece and its target differ in size, {} against {}; draw a "
                              "'T' for each cell of the piece",
                              task.shape.size(), task.target.size()));
}

} // namespace

CheckedWell read_well(std::string_view bytes) {
    if (std::optional<Problem> error = encoding_error(bytes)) return {{}, std::move(error)};
    std::vector<std::u32string> const lines = decode_lines(bytes);
    WellRows const rows = rows_in(lines);
    CheckedWell checked{{}, outline_problem(rows)};
    if (!checked.problem) checked = read_task(rows);
    if (checked.problem) quote_line(*checked.problem, lines);
    return checked;
}

} // namespace ghostreef
