#include "format/map_outline.hpp"

#include <algorithm>
#include <map>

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

/// What a line holds, as far as that shows before the grid's form is known.
struct RowSketch {
    std::size_t width = 0;
    std::map<std::u32string, int> kinds; ///< How often each cell is there, except blanks.
    int filled = 0;
    int walls = 0;
    int dots = 0;
    int unknown = 0;
    int numbers = 0;
    int added = 0; ///< Not in the basic alphabet, and so as likely to be another game's walls.
    int named_floor = 0; ///< `-1`, or floor by the map's own legend.
    int named = 0;       ///< By the map's own legend.
    bool is_parted = false;
    bool is_heading = false;

    [[nodiscard]] bool reads_as_tiles() const {
        if (is_heading || filled == 0) return false;
        return 2 * walls >= filled || (unknown == 0 && walls + dots > 0) ||
               (is_parted && filled >= 3 && unknown == 0 && named_floor > 0);
    }
};

RowSketch sketch_of(SourceLine const& line, Legend const& legend) {
    RowSketch sketch;
    sketch.is_heading = is_heading(line.words.text);
    if (line.rows.empty()) return sketch;
    CellRow const& row = line.rows.front();
    std::vector<Fragment> const words = words_of(row);
    auto const is_whole_cell = [&](Fragment const& word) {
        return word.text.size() > 1 && legend.cell(word.text);
    };
    auto const is_numeral = [](Fragment const& word) { return is_number(word.text); };
    auto const is_spelled_in_walls = [&](Fragment const& word) {
        return word.text.size() > 1 && std::ranges::all_of(word.text, [&](char32_t character) {
                   return legend.cell({&character, 1}) == Cell::wall;
               });
    };
    bool const in_words = !row.is_parted && words.size() >= 3 &&
                          (std::ranges::any_of(words, is_whole_cell) ||
                           (std::ranges::all_of(words, is_numeral) &&
                            std::ranges::none_of(words, is_spelled_in_walls)));
    std::vector<Fragment> const& cells = in_words ? words : row.cells;
    sketch.is_parted = row.is_parted || in_words;
    sketch.width = cells.size();
    for (Fragment const& cell : cells) {
        if (!is_blank_cell(cell)) ++sketch.kinds[cell.text];
    }
    for (auto const& [text, count] : sketch.kinds) {
        std::optional<Cell> const tile = legend.cell(text);
        sketch.filled += count;
        sketch.walls += count * int{tile == Cell::wall};
        sketch.dots += count * int{tile == Cell::dot};
        sketch.unknown += count * int{!tile};
        sketch.added += count * int{tile && !traits_of(*tile).is_basic()};
        sketch.numbers += count * int{is_number(text)};
        sketch.named_floor += count * int{tile == Cell::floor && text != U"_"};
        sketch.named += count * int{legend.names(text)};
    }
    return sketch;
}

/// Whether a grid in cells that have no meaning yet starts at `top`: a row further down is as wide
/// and much like it, and no row of tiles comes after that one.
bool starts_foreign_grid(std::span<RowSketch const> rows, std::size_t top) {
    RowSketch const& first = rows[top];
    if (first.is_heading || first.filled < 3 || first.unknown + first.numbers + first.added == 0)
        return false;
    if (top + 2 >= rows.size()) return false;
    if (rows[top + 1].reads_as_tiles() && rows[top + 1].width != first.width) return false;
    for (std::size_t bottom = rows.size() - 1; bottom >= top + 2; --bottom) {
        RowSketch const& last = rows[bottom];
        int shared = 0;
        if (last.width == first.width) {
            for (auto const& [cell, count] : first.kinds)
                shared += last.kinds.contains(cell) ? count : 0;
        }
        bool const are_numbers = first.is_parted && last.width == first.width &&
                                 first.numbers == first.filled && last.numbers == last.filled &&
                                 last.walls == 0;
        bool const repeats = 2 * std::ssize(first.kinds) <= first.filled + 1;
        if (are_numbers || (repeats && 2 * shared >= first.filled)) return true;
        if (last.reads_as_tiles()) return false;
    }
    return false;
}

/// Whether a line with no wall or dot is a row all the same, since the legend speaks of its cells.
bool continues_grid_upwards(RowSketch const& line, RowSketch const& below) {
    return !line.is_heading && line.unknown == 0 && line.named > 0 &&
           (line.named == line.filled || line.width == below.width);
}

/// Such as `7 5` or `3`, beside a grid whose rows are longer.
bool is_size_line(SourceLine const& line, SourceLine const& neighbour) {
    if (line.rows.size() != 1 || neighbour.rows.empty()) return false;
    std::vector<Fragment> words = words_of(line.rows.front());
    // Among rows with separators, `7 5` is one cell.
    if (words.size() == 1) words = words_of(split_line(words[0].text, 1, {}).rows.front());
    auto const is_size = [](Fragment const& word) {
        return is_number(word.text) && word.text.size() <= 2;
    };
    return words.size() <= 2 && std::ranges::all_of(words, is_size) &&
           line.rows.front().cells.size() < neighbour.rows.front().cells.size() &&
           neighbour.rows.front().cells.size() > 3;
}

/// Whether the last of `rows` is a note or the end of some code, and no row with a slip in it.
bool is_note_below(std::span<RowSketch const> rows, SourceLine const& line, Legend const& legend) {
    RowSketch const& last = rows.back();
    if (last.filled == 0 || (last.is_heading && last.unknown > 0)) return true;
    if (last.reads_as_tiles() || is_one_of(line.words.text.front(), U"#%")) return false;
    std::size_t const width = rows.front().width;
    int new_kinds = 0;
    int new_cells = 0;
    for (auto const& kind : last.kinds) {
        auto const has_it = [&](RowSketch const& row) {
            return row.width == width && row.kinds.contains(kind.first);
        };
        if (legend.cell(kind.first) || std::ranges::any_of(rows.first(rows.size() - 1), has_it))
            continue;
        ++new_kinds;
        new_cells += kind.second;
    }
    if (last.width != width) return new_kinds > 0 && 2 * (last.walls + last.dots) < last.filled;
    bool const may_be_prose = !last.is_parted && last.walls == 0 && last.numbers < last.filled &&
                              std::ranges::any_of(line.words.text, is_ascii_letter);
    return may_be_prose && new_kinds >= 2 && 2 * new_cells >= last.filled;
}

/// Whether the last line, which has no wall or dot, is all that keeps spaces from parting cells.
bool spoils_spacing(std::span<SourceLine const> lines, RowSketch const& last,
                    Legend const& legend) {
    if (last.walls + last.dots > 0 || lines.size() < 4) return false;
    auto const are_spaced = [&](std::span<SourceLine const> some) {
        std::vector<CellRow> rows;
        for (SourceLine const& line : some)
            rows.insert(rows.end(), line.rows.begin(), line.rows.end());
        return part_at_spaces(rows, legend);
    };
    return are_spaced(lines.first(lines.size() - 1)) && !are_spaced(lines);
}

} // namespace

GridBounds find_bounds(std::span<SourceLine const> lines, Legend const& legend, Spaces spaces) {
    // A bound on the work, and on how much of a file can go unread.
    constexpr int most_lines_below = 20;
    std::vector<RowSketch> rows;
    rows.reserve(lines.size());
    for (SourceLine const& line : lines) rows.push_back(sketch_of(line, legend));

    std::size_t first = 0;
    auto const holds_grid = [&](std::size_t i) { return lines[i].rows.size() >= 3; };
    while (first < rows.size() && !rows[first].reads_as_tiles() && !holds_grid(first) &&
           !starts_foreign_grid(rows, first)) {
        ++first;
    }
    while (first > 0 && first < rows.size() && continues_grid_upwards(rows[first - 1], rows[first]))
        --first;
    GridBounds bounds{first, first, rows.size()};
    if (first + 3 < rows.size() && is_size_line(lines[first], lines[first + 1])) ++bounds.first;

    for (int i = 0; i < most_lines_below && bounds.end > bounds.first + 1; ++i) {
        std::size_t const count = bounds.end - bounds.first;
        std::size_t const last = bounds.end - 1;
        bool const is_stray =
            is_note_below(std::span{rows}.subspan(bounds.first, count), lines[last], legend) ||
            is_size_line(lines[last], lines[bounds.first]) ||
            (spaces == Spaces::may_part_cells &&
             spoils_spacing(lines.subspan(bounds.first, count), rows[last], legend));
        if (!is_stray) break;
        --bounds.end;
    }
    return bounds;
}

} // namespace ghostreef
