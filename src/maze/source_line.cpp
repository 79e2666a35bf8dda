#include "source_line.hpp"

#include "ghostreef/maze/text.hpp"

#include <algorithm>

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

bool is_spreadsheet_row(std::u32string_view line, char32_t separator) {
    if (line.find(separator) == std::u32string_view::npos) return false;
    int tiles = 0;
    int walls = 0;
    int long_cells = 0;
    for (Fragment const& cell : split_cells(line, separator)) {
        if (cell.text.size() == 1) ++tiles;
        if (cell.text.size() > 1 && tiles == 0) return false; // A key, a title or a comment.
        if (cell.text.size() > 1) ++long_cells;
        if (cell.text == U"#" || cell.text == U"%") ++walls;
    }
    // A row with a note beside it counts too, so that the note gets the blame.
    return tiles >= 2 && (long_cells == 0 || walls > long_cells);
}

bool is_plain_row(std::u32string_view line) {
    return line.find(U"###") != std::u32string_view::npos ||
           line.find(U"%%%") != std::u32string_view::npos;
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

} // namespace

std::optional<char32_t> find_separator(std::span<std::u32string const> lines) {
    std::optional<char32_t> best;
    auto most_rows = std::ranges::count_if(lines, is_plain_row);
    for (char32_t const separator : {U'\t', U',', U';'}) {
        auto const rows = std::ranges::count_if(
            lines, [&](std::u32string const& line) { return is_spreadsheet_row(line, separator); });
        if (rows > most_rows) {
            most_rows = rows;
            best = separator;
        }
    }
    return best;
}

SourceLine split_line(std::u32string_view line, int number, std::optional<char32_t> separator) {
    SourceLine source;
    source.number = number;
    if (separator) {
        std::vector<Fragment> const cells = split_cells(line, *separator);
        source.words = words_in_cells(line, cells, *separator);
        for (Fragment const& cell : cells) {
            source.tiles.push_back({cell.text.size() == 1 ? cell.text[0] : U' ', cell.column});
            if (cell.text.size() > 1) source.long_cells.push_back(cell);
        }
    } else {
        source.words = trimmed_tail({std::u32string{line}, 1}, 0);
        for (char32_t const character : line) {
            source.tiles.push_back({character, static_cast<int>(source.tiles.size()) + 1});
        }
    }
    while (!source.tiles.empty() && is_blank(source.tiles.back().character))
        source.tiles.pop_back();
    return source;
}

Fragment trimmed_tail(Fragment const& fragment, std::size_t start) {
    std::u32string_view const text = fragment.text;
    while (start < text.size() && is_blank(text[start])) ++start;
    return {std::u32string{trimmed(text.substr(start))}, fragment.column + static_cast<int>(start)};
}

} // namespace ghostreef
