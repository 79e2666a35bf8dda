#include "map_outline.hpp"

#include "ghostreef/maze/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

bool is_word_letter(char32_t character) {
    return is_ascii_letter(character) || character >= U'\u00C0';
}

/// `# ` and words, such as `# Maze` or `# A rare ape`. A row such as `# PP #` or `# Go.#` is none.
bool is_heading(std::u32string_view text) {
    if (!text.starts_with(U"# ")) return false;
    text.remove_prefix(2);
    if (text.starts_with(U"A ") && text.find_first_of(U"#.") == std::u32string_view::npos) {
        text.remove_prefix(2);
    }
    auto const length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_letter) - text.begin());
    if (length < 2 || text.substr(0, length).find_first_not_of(text[0]) == std::u32string::npos) {
        return false;
    }
    return length == text.size() || (text[length] != U'.' && text[length] != U'#');
}

bool starts_grid(SourceLine const& line, Legend const& legend) {
    if (is_heading(line.words.text)) return false;
    auto characters = std::ssize(line.long_cells);
    auto unknown = characters;
    std::ptrdiff_t walls = 0;
    std::ptrdiff_t dots = 0;
    for (Glyph const glyph : line.tiles) {
        if (is_blank(glyph.character)) continue;
        std::optional<Cell> const cell = legend.cell(glyph.character);
        ++characters;
        if (cell == Cell::wall) ++walls;
        if (cell == Cell::dot) ++dots;
        if (!cell) ++unknown;
    }
    return 2 * walls >= characters || (unknown == 0 && walls + dots > 0);
}

/// Empty for a line that only decorates, such as a title's underline or a spreadsheet's `sep=;`.
std::string title_in(std::u32string_view text) {
    constexpr std::u32string_view decoration = U"#=-_*~ \t";
    std::size_t const first = text.find_first_not_of(decoration);
    if (first == std::u32string_view::npos || text.starts_with(U"sep=")) return {};
    return as_label(text.substr(first, text.find_last_not_of(decoration) - first + 1));
}

void add_row(SourceLine line, MapOutline& outline, Findings& findings) {
    for (Fragment const& cell : line.long_cells) {
        findings.add({Severity::error,
                      {line.number, cell.column},
                      fmt::format("the cell {} holds more than a tile; put one character in it",
                                  quoted(cell.text))},
                     "long cell");
    }
    if (!line.tiles.empty()) outline.rows.push_back(std::move(line));
}

} // namespace

MapOutline outline_map(std::span<std::u32string const> lines, Findings& findings) {
    MapOutline outline;
    KeyReader keys{outline.map, outline.legend, findings};
    std::optional<char32_t> const separator = find_separator(lines);

    for (std::size_t i = 0; i < lines.size() && outline.rows.size() <= max_map_side; ++i) {
        SourceLine line = split_line(lines[i], static_cast<int>(i) + 1, separator);
        if (line.words.text.empty() || line.words.text.starts_with(U"//")) continue;
        bool const in_grid = !outline.rows.empty();
        std::optional<KeyLine> const key = as_key_line(line);

        if (key && in_grid) {
            findings.add({Severity::error, key->place,
                          fmt::format("the key {} comes too late; move it above the grid",
                                      quoted(to_utf32(key->key)))},
                         "late key");
        } else if (key) {
            keys.read(*key);
        } else if (in_grid || starts_grid(line, outline.legend)) {
            add_row(std::move(line), outline, findings);
        } else if (std::optional<std::string_view> const meant = key_meant_by(line)) {
            findings.add(
                {Severity::warning,
                 {line.number, line.words.column},
                 fmt::format("this line is ignored; to set '{0}', start it with '{0}:'", *meant)});
        } else if (outline.title.empty()) {
            outline.title = title_in(line.words.text);
        }
    }
    return outline;
}

} // namespace ghostreef
