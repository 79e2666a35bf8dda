#include "map_outline.hpp"

#include "ghostreef/maze/text.hpp"
#include "ghostreef/words/tr.hpp"
#include "grid_bounds.hpp"

#include <algorithm>
#include <limits>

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
    if (first == std::u32string_view::npos || text.starts_with(U"sep=") || opens_code(text))
        return {};
    return as_label(text.substr(first, text.find_last_not_of(decoration) - first + 1));
}

/// The legend decides what a row looks like, so it is read ahead of all else.
Legend legend_in(std::span<std::u32string const> lines, FileForm form, Alphabet alphabet) {
    Map unused;
    Legend legend{alphabet};
    Findings ignored;
    KeyReader keys{unused, legend, ignored};
    for (std::u32string const& line : lines) {
        if (line.find(U':') == std::u32string::npos) continue;
        std::optional<KeyLine> const key = as_key_line(split_line(line, 1, form));
        if (key && key->key == "legend") keys.read(*key);
    }
    return legend;
}

void read_line_above_grid(SourceLine const& line, MapOutline& outline, Findings& findings) {
    if (std::optional<std::string_view> const meant = key_meant_by(line)) {
        findings.add({Severity::warning,
                      {line.number, line.words.column},
                      tr("this line is ignored; to set '{0}', start it with '{0}:'", *meant)});
    } else if (outline.title.empty()) {
        outline.title = title_in(line.words.text);
    }
}

void leave_out(SourceLine const& line, MapOutline& outline, Findings& findings) {
    outline.stray_lines.push_back(line.number);
    if (std::ranges::none_of(line.words.text, is_ascii_alphanumeric)) return;
    findings.add(
        {Severity::warning,
         {line.number, line.words.column},
         tr("this line is no row of the grid and is ignored; remove it, or start it with '//'")});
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

/// Sorts the lines that are no keys or comments into title, rows and strays. Returns the number of
/// the grid's first line, which is past all lines if there is no grid.
int find_grid(std::span<SourceLine const> lines, Legend const& legend, Spaces spaces,
              MapOutline& outline, Findings& findings) {
    GridBounds const bounds = find_bounds(lines, legend, spaces);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SourceLine const& line = lines[i];
        if (i < bounds.end_of_titles) {
            read_line_above_grid(line, outline, findings);
        } else if (i < bounds.first || i >= bounds.end || line.rows.empty()) {
            leave_out(line, outline, findings);
        } else {
            outline.rows.insert(outline.rows.end(), line.rows.begin(), line.rows.end());
        }
    }
    if (spaces == Spaces::may_part_cells) part_at_spaces(outline.rows, legend);
    remove_indent(outline.rows);
    return outline.rows.empty() ? std::numeric_limits<int>::max() : outline.rows.front().line;
}

} // namespace

MapOutline outline_map(std::span<std::u32string const> lines, Spaces spaces, Alphabet alphabet,
                       Findings& findings) {
    MapOutline outline;
    outline.legend = Legend{alphabet};
    outline.form = find_form(lines, legend_in(lines, {}, alphabet));

    std::vector<KeyLine> key_lines;
    std::vector<SourceLine> others;
    for (std::size_t i = 0; i < lines.size() && others.size() < most_lines_kept; ++i) {
        SourceLine line = split_line(lines[i], static_cast<int>(i) + 1, outline.form);
        if (line.words.text.empty() || line.words.text.starts_with(U"//")) continue;
        if (std::optional<KeyLine> key = as_key_line(line)) {
            key_lines.push_back(*std::move(key));
        } else {
            others.push_back(std::move(line));
        }
    }
    int const top =
        find_grid(others, legend_in(lines, outline.form, alphabet), spaces, outline, findings);

    KeyReader keys{outline.map, outline.legend, findings};
    for (KeyLine const& key : key_lines) {
        if (key.place.line > top) {
            findings.add({Severity::error, key.place,
                          tr("the key {} comes too late; move it above the grid",
                             quoted(to_utf32(key.key)))},
                         "late key");
        }
        // A late legend still counts, so that its cells are not blamed as well.
        if (key.place.line < top || key.key == "legend") keys.read(key);
    }
    return outline;
}

} // namespace ghostreef
