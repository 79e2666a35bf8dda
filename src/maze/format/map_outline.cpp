#include "format/map_outline.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ghostreef {
namespace {

/// A bound on the work for a file that is no map. It is far past the limit of a grid.
constexpr std::size_t most_lines_kept = 20 * max_map_side;

/// Such as `map = [`, `maze = """` or the fence of a code block.
bool opens_code(std::u32string_view text) {
    return is_one_of(text.back(), U"[{(`") || text.ends_with(U"\"\"\"") || text.ends_with(U"'''") ||
           text.starts_with(U"```") || (is_ascii_letter(text.front()) && text.ends_with(U" ="));
}

/// Empty for a line that only decorates, such as a title's underline or a spreadsheet's `sep=;`.
std::string title_in(std::u32string_view text) {
    constexpr std::u32string_view decoration = U"#=-_*~ \t";
    std::size_t const first = text.find_first_not_of(decoration);
    bool const is_json_member =
        text.starts_with(U'"') && text.find(U"\":") != std::u32string_view::npos;
    if (first == std::u32string_view::npos || text.starts_with(U"sep=") || opens_code(text) ||
        is_json_member)
        return {};
    return as_label(text.substr(first, text.find_last_not_of(decoration) - first + 1));
}

/// The legend decides what a row looks like, so it is read ahead of all else.
Legend legend_in(std::span<std::u32string const> lines, FileForm form, Alphabet alphabet) {
    Legend legend{alphabet};
    Findings ignored;
    for (std::u32string const& line : lines) {
        if (line.find(U':') == std::u32string::npos) continue;
        std::optional<KeyLine> const key = as_key_line(split_line(line, 1, form));
        if (key && key->key == "legend") read_legend(*key, legend, ignored);
    }
    return legend;
}

void leave_out(SourceLine const& line, MapOutline& outline, Findings& findings) {
    outline.stray_lines.push_back(line.number);
    if (std::ranges::none_of(line.words.text, is_ascii_alphanumeric)) return;
    findings.warn(
        {line.number, line.words.column},
        tr("this line is no row of the grid and is ignored; remove it, or start it with '//'"));
}

/// Such as `13 11` or `13x11`, or one number that is the grid's width or height.
bool gives_size(std::u32string_view text, MapOutline const& outline) {
    if (!is_ascii_digit(text.front()) ||
        text.find_first_not_of(U"0123456789 \t,;xX×") != std::u32string_view::npos)
        return false;
    std::optional<int> const number = parse_number<int>(to_utf8(text));
    return !number || number == outline.width() || number == std::ssize(outline.rows);
}

/// As wide as the grid, and drawn with tiles or with a few cells over and over.
bool may_be_top_row(SourceLine const& line, MapOutline const& outline, Legend const& legend) {
    if (line.rows.size() != 1 || outline.rows.empty()) return false;
    CellRow const& row = line.rows.front();
    std::vector<Fragment> const cells =
        outline.rows.front().is_parted && !row.is_parted ? words_of(row) : row.cells;
    std::set<std::u32string> kinds;
    for (Fragment const& cell : cells) kinds.insert(cell.text);
    auto const is_tile = [&](std::u32string const& text) { return legend.cell(text).has_value(); };
    return std::ssize(cells) == outline.width() && !line.words.text.starts_with(U"# ") &&
           (2 * kinds.size() <= cells.size() / 2 + 1 || std::ranges::all_of(kinds, is_tile));
}

/// The first that has words is the title. Further ones pass in silence only as comments.
void read_line_above_grid(SourceLine const& line, Legend const& legend, MapOutline& outline,
                          Findings& findings) {
    std::u32string const& text = line.words.text;
    std::string const title = title_in(text);
    if (std::optional<Problem> slip = miswritten_key(line)) {
        findings.add(*std::move(slip));
    } else if (may_be_top_row(line, outline, legend)) {
        outline.stray_lines.push_back(line.number);
        findings.warn({line.number, line.words.column},
                      tr("this line is as wide as the grid, but is not read as its top row; name "
                         "its cells in a 'legend' line, or start it with '//'"));
    } else if (gives_size(text, outline) ||
               (!title.empty() && !outline.title.empty() && !text.starts_with(U'#') &&
                !outline.form.is_code && !outline.rows.empty())) {
        leave_out(line, outline, findings);
    } else if (outline.title.empty()) {
        outline.title = title;
    }
}

/// Code may name each row, but a list of rows and another list cannot both be the grid.
void refuse_second_list(std::vector<Place> const& list_starts, MapOutline& outline,
                        Findings& findings) {
    std::vector<int> rows_in_lists(list_starts.size() + 1);
    Place last_start;
    for (CellRow const& row : outline.rows) {
        auto const later =
            std::ranges::upper_bound(list_starts, Place{row.line, row.cells.front().column});
        ++rows_in_lists[later - list_starts.begin()];
        if (later != list_starts.begin()) last_start = *(later - 1);
    }
    std::erase(rows_in_lists, 0);
    if (rows_in_lists.size() < 2 || std::ranges::max(rows_in_lists) < 2) return;
    outline.is_ambiguous = true;
    findings.error(last_start, tr("this is JSON or code with {} lists, and nothing says which is "
                                  "the grid; keep only the list of its rows, or export that as CSV",
                                  rows_in_lists.size()));
}

void remove_indent(std::vector<CellRow>& rows) {
    if (rows.empty()) return;
    std::vector<Fragment> const& first = rows.front().cells;
    auto const is_shared_blank = [&](std::size_t x) {
        return is_blank_cell(first[x]) && std::ranges::all_of(rows, [&](CellRow const& row) {
                   return row.cells[x].text == first[x].text;
               });
    };
    // Every row ends in a cell that is not blank, so this stops inside all of them.
    std::ptrdiff_t indent = 0;
    while (is_shared_blank(indent)) ++indent;
    for (CellRow& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + indent);
}

/// Sorts the lines that are no keys or comments into title, rows and strays.
void find_grid(std::span<SourceLine const> lines, Legend const& legend, Spaces spaces,
               MapOutline& outline, Findings& findings) {
    GridBounds const bounds = find_bounds(lines, legend, spaces);
    for (std::size_t i = bounds.end_of_titles; i < lines.size(); ++i) {
        SourceLine const& line = lines[i];
        if (i < bounds.first || i >= bounds.end || line.rows.empty()) {
            leave_out(line, outline, findings);
        } else {
            outline.rows.insert(outline.rows.end(), line.rows.begin(), line.rows.end());
        }
    }
    if (spaces == Spaces::may_part_cells) part_at_spaces(outline.rows, legend);
    remove_indent(outline.rows);
    for (SourceLine const& line : lines.first(bounds.end_of_titles))
        read_line_above_grid(line, legend, outline, findings);
}

/// Empty lines may stand anywhere, but one that is as wide as the grid may be meant as floor.
void warn_of_empty_rows(std::span<std::u32string const> lines, MapOutline const& outline,
                        Findings& findings) {
    for (std::size_t row = 1; row < outline.rows.size(); ++row) {
        int const above = outline.rows[row - 1].line;
        for (int number = above + 1; number < outline.rows[row].line; ++number) {
            std::u32string const& line = lines[number - 1];
            std::size_t const cells = outline.form.separator
                                          ? std::ranges::count(line, *outline.form.separator) + 1
                                          : line.size();
            if (cells < 3 || std::cmp_not_equal(cells, outline.width()) ||
                !split_line(line, number, outline.form).words.text.empty())
                continue;
            findings.warn({number, 1},
                          tr("this row is empty and is left out; remove it, or write '_' in it to "
                             "make it floor"),
                          "empty row");
        }
    }
}

} // namespace

int MapOutline::width() const {
    std::size_t widest = 0;
    for (CellRow const& row : rows) widest = std::max(widest, row.cells.size());
    return static_cast<int>(widest);
}

MapOutline outline_map(std::span<std::u32string const> lines, Spaces spaces, Alphabet alphabet,
                       Findings& findings) {
    MapOutline outline;
    outline.legend = Legend{alphabet};
    outline.form = find_form(lines, legend_in(lines, {}, alphabet));

    std::vector<KeyLine> key_lines;
    std::vector<SourceLine> others;
    std::vector<Place> list_starts;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SourceLine line = split_line(lines[i], static_cast<int>(i) + 1, outline.form);
        if (line.words.text.empty() || line.words.text.starts_with(U"//")) continue;
        for (int const column : line.list_starts) list_starts.push_back({line.number, column});
        if (std::optional<KeyLine> key = as_key_line(line)) {
            key_lines.push_back(*std::move(key));
        } else if (others.size() < most_lines_kept) {
            others.push_back(std::move(line));
        } else {
            findings.error({line.number, 1}, tr("the file has more than the limit of {} lines that "
                                                "are no key or comment; is it a map?",
                                                most_lines_kept));
            break;
        }
    }
    find_grid(others, legend_in(lines, outline.form, alphabet), spaces, outline, findings);

    refuse_second_list(list_starts, outline, findings);
    if (outline.is_ambiguous) return outline;
    warn_of_empty_rows(lines, outline, findings);
    int const top = outline.rows.empty() ? static_cast<int>(lines.size()) : outline.rows[0].line;
    read_keys(key_lines, top, outline.map, outline.legend, findings);
    return outline;
}

} // namespace ghostreef
