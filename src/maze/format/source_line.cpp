#include "format/source_line.hpp"

#include "ghostreef/base/text.hpp"
#include "import/pasted_code.hpp"

#include <algorithm>
#include <map>

namespace ghostreef {
namespace {

/// Splits at separators outside double quotes. In quotes, two quotes stand for one.
std::vector<Fragment> split_cells(std::u32string_view line, char32_t separator) {
    std::vector<Fragment> cells(1);
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        Fragment& cell = cells.back();
        int const next_column = static_cast<int>(at) + 2;
        if (in_quotes && line.substr(at).starts_with(U"\"\"")) {
            cell.text += line[at++];
        } else if (line[at] == U'"' && in_quotes) {
            in_quotes = false;
        } else if (line[at] == separator && !in_quotes) {
            cells.push_back({{}, next_column});
        } else if (cell.text.empty() && (line[at] == U'"' || is_blank(line[at]))) {
            in_quotes = in_quotes || line[at] == U'"';
            cell.column = next_column;
        } else {
            cell.text += line[at];
        }
    }
    for (Fragment& cell : cells) cell = trimmed_tail(cell, 0);
    return cells;
}

bool is_spreadsheet_row(std::vector<Fragment> const& cells) {
    int tiles = 0;
    int walls = 0;
    int long_cells = 0;
    for (Fragment const& cell : cells) {
        if (cell.text.size() == 1) ++tiles;
        if (cell.text.size() > 1 && tiles == 0) return false; // A key, a title or a comment.
        if (cell.text.size() > 1) ++long_cells;
        if (cell.text == U"#" || cell.text == U"%") ++walls;
    }
    // A row with a note beside it counts too, so that the note gets the blame.
    return tiles >= 2 && (long_cells == 0 || walls > long_cells);
}

/// Three or more numbers or names, such as `10,-1,12`.
bool is_row_of_wide_cells(std::vector<Fragment> const& cells) {
    int filled = 0;
    for (Fragment const& cell : cells) {
        if (cell.text.size() > 1 && cell.text.find_first_of(U" \t,;:") != std::u32string::npos) {
            return false;
        }
        filled += int{!cell.text.empty()};
    }
    return filled >= 3;
}

bool is_plain_row(std::u32string_view line) {
    return line.find(U"###") != std::u32string_view::npos ||
           line.find(U"%%%") != std::u32string_view::npos;
}

/// The lines that have any of `marks`, but for those that are rows of characters all the same: the
/// lines of a length that two lines with no mark share, as the top and bottom walls do.
std::vector<std::u32string_view> marked_lines(std::span<std::u32string const> lines,
                                              std::u32string_view marks) {
    std::vector<std::u32string_view> marked;
    std::map<std::size_t, int> unmarked_by_length;
    for (std::u32string const& line : lines) {
        if (line.find_first_of(marks) != std::u32string::npos) {
            marked.emplace_back(line);
        } else if (line.find(U':') == std::u32string::npos) {
            ++unmarked_by_length[trimmed(line).size()];
        }
    }
    std::erase_if(marked, [&](std::u32string_view line) {
        return trimmed(line).size() >= 5 && unmarked_by_length[trimmed(line).size()] >= 2;
    });
    return marked;
}

/// A key's value may hold separators, quoted or not, or may have landed in the next cells.
Fragment words_in_cells(std::u32string_view line, std::vector<Fragment> const& cells,
                        char32_t separator) {
    auto const is_filled = [](Fragment const& cell) { return !cell.text.empty(); };
    auto const first = std::ranges::find_if(cells, is_filled);
    if (first == cells.end()) return {};
    Fragment words = *first;
    bool const is_quoted = words.column > 1 && line[words.column - 2] == U'"';
    if (!is_quoted && words.text.back() != U':') {
        // It may have been typed in afterwards, so its quotes and spaces are its own.
        std::u32string_view typed = line.substr(words.column - 1);
        while (typed.back() == separator || is_blank(typed.back())) typed.remove_suffix(1);
        return {std::u32string{typed}, words.column};
    }
    for (auto cell = first + 1; cell != cells.end(); ++cell) {
        if (!is_filled(*cell)) continue;
        words.text += words.text.back() == U':' ? U' ' : separator;
        if (line[cell->column - 2] == U' ') words.text += U' ';
        words.text += cell->text;
    }
    return words;
}

std::optional<char32_t> find_separator(std::span<std::u32string const> rows, Legend const& legend) {
    std::optional<char32_t> best;
    auto most_rows = std::ranges::count_if(rows, is_plain_row);
    for (char32_t const separator : {U'\t', U',', U';'}) {
        std::ptrdiff_t narrow = 0;
        std::ptrdiff_t wide = 0;
        for (std::u32string_view const row : marked_lines(rows, {&separator, 1})) {
            std::vector<Fragment> const cells = split_cells(row, separator);
            if (is_spreadsheet_row(cells)) {
                ++narrow;
            } else if (!legend.names({&separator, 1}) && is_row_of_wide_cells(cells)) {
                ++wide;
            }
        }
        // One such line alone is a title, such as `Red, green, blue`.
        auto const count = narrow + wide == 1 ? narrow : narrow + wide;
        if (count > most_rows) {
            most_rows = count;
            best = separator;
        }
    }
    return best;
}

CellRow split_row(Fragment const& text, int line, std::optional<char32_t> separator) {
    CellRow row{line, {}, separator.has_value()};
    if (separator) {
        row.cells = split_cells(text.text, *separator);
    } else {
        row.cells.reserve(text.text.size());
        for (char32_t const character : text.text) {
            row.cells.push_back({{character}, static_cast<int>(row.cells.size()) + 1});
        }
    }
    for (Fragment& cell : row.cells) {
        cell.column += text.column - 1;
        if (cell.text.empty()) cell.text = U" ";
    }
    while (!row.cells.empty() && is_blank_cell(row.cells.back())) row.cells.pop_back();
    if (row.cells.empty()) row.cells.push_back({U"_", text.column});
    return row;
}

/// The length of the colour code, such as `ESC [ 1 ; 31 m`, that `text` starts with, or 0.
std::size_t color_code_length(std::u32string_view text) {
    if (!text.starts_with(U"\x1b[")) return 0;
    std::size_t const end = text.find_first_not_of(U"0123456789;:", 2);
    return end < text.size() && is_one_of(text[end], U"mK") ? end + 1 : 0;
}

/// Its brackets, quotes and commas say nothing of the grid.
bool is_free_text(std::u32string_view line) {
    return line.starts_with(U"name:") || line.starts_with(U"author:") || line.starts_with(U"note:");
}

} // namespace

FileForm find_form(std::span<std::u32string const> lines, Legend const& legend) {
    auto const is_tile = [&](char32_t mark) { return legend.names({&mark, 1}); };
    if (std::ranges::any_of(code_marks, is_tile)) return {find_separator(lines, legend)};

    std::vector<std::u32string> rows;
    std::ptrdiff_t plain = 0;
    for (std::u32string const& line : lines) {
        if (is_free_text(line)) continue;
        if (std::optional<CodeLine> const code = as_code_line(line)) {
            for (Fragment const& row : code->rows) rows.push_back(row.text);
        } else if (!line.empty()) {
            plain += int{is_plain_row(line)};
            rows.push_back(line);
        }
    }
    std::ptrdiff_t wrapped = 0;
    for (std::u32string_view const line : marked_lines(lines, code_marks)) {
        if (!is_free_text(line))
            wrapped += std::ssize(as_code_line(line).value_or(CodeLine{}).rows);
    }
    bool const is_code = wrapped > std::max<std::ptrdiff_t>(plain, 1);
    return {find_separator(is_code ? rows : lines, legend), is_code};
}

SourceLine split_line(std::u32string_view line, int number, FileForm form) {
    Fragment const whole{std::u32string{line}, 1};
    SourceLine source;
    source.number = number;
    source.words = form.separator
                       ? words_in_cells(line, split_cells(line, *form.separator), *form.separator)
                       : trimmed_tail(whole, 0);
    if (source.words.text.empty()) return source;

    std::optional<CodeLine> const code = form.is_code ? as_code_line(line) : std::nullopt;
    if (!code) {
        source.rows.push_back(split_row(whole, number, form.separator));
        return source;
    }
    source.has_remark = code->has_remark;
    source.list_starts = code->list_starts;
    for (Fragment const& row : code->rows) {
        source.rows.push_back(split_row(row, number, form.separator));
    }
    return source;
}

bool is_blank_cell(Fragment const& cell) {
    return trimmed(cell.text).empty();
}

std::vector<std::u32string> map_lines(std::string_view bytes) {
    std::vector<std::u32string> lines = decode_lines(bytes);
    for (std::u32string& line : lines) {
        if (line.find(U'\x1b') == std::u32string::npos) continue;
        std::u32string shown;
        for (std::u32string_view rest = line; !rest.empty();) {
            std::size_t const length = color_code_length(rest);
            if (length == 0) shown += rest.front();
            rest.remove_prefix(std::max<std::size_t>(length, 1));
        }
        line = std::move(shown);
    }
    join_spread_rows(lines);
    return lines;
}

Fragment trimmed_tail(Fragment const& fragment, std::size_t start) {
    std::u32string_view const text = fragment.text;
    while (start < text.size() && is_blank(text[start])) ++start;
    return {std::u32string{trimmed(text.substr(start))}, fragment.column + static_cast<int>(start)};
}

} // namespace ghostreef
