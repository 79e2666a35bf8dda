#include "import/spaced_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace ghostreef {
namespace {

std::ptrdiff_t indent_of(CellRow const& row) {
    return std::ranges::find_if_not(row.cells, is_blank_cell) - row.cells.begin();
}

/// Single characters in every second, or third, column. A blank in such a column is floor.
bool part_in_columns(std::vector<CellRow>& rows) {
    std::ptrdiff_t const origin = indent_of(rows.front());
    std::ptrdiff_t step = 0;
    for (CellRow const& row : rows) {
        for (std::ptrdiff_t x = 0; x < std::ssize(row.cells); ++x) {
            if (!is_blank_cell(row.cells[x])) step = std::gcd(step, x - origin);
        }
    }
    if (step < 2) return false;
    for (CellRow& row : rows) {
        std::vector<Fragment> cells;
        for (std::ptrdiff_t x = origin % step; x < std::ssize(row.cells); x += step) {
            cells.push_back(row.cells[x]);
        }
        row = {row.line, std::move(cells), true};
    }
    return true;
}

/// What speaks for reading the words of a grid as its cells.
struct WordCount {
    int all = 0;
    int single = 0;
    int named = 0; ///< Of several characters, and with a meaning as a whole.
    int numbers = 0;
    int foreign = 0; ///< Of several letters or digits, not all of which are tiles.

    void add(std::u32string_view word, Legend const& legend) {
        auto const is_tile = [&](char32_t character) {
            return legend.cell({&character, 1}).has_value();
        };
        ++all;
        numbers += int{is_number(word)};
        if (word.size() == 1) {
            ++single;
        } else if (legend.cell(word)) {
            ++named;
        } else if (is_number(word) || std::ranges::all_of(word, is_ascii_alphanumeric)) {
            foreign += int{!std::ranges::all_of(word, is_tile)};
        }
    }
};

/// Cells of any width, with any number of spaces between them.
bool are_words_cells(std::vector<CellRow> const& rows, Legend const& legend) {
    auto const width = std::ssize(rows.front().cells);
    std::ptrdiff_t raggedness = 0;
    WordCount count;
    for (CellRow const& row : rows) {
        raggedness = std::max(raggedness, std::abs(std::ssize(row.cells) - width));
        for (Fragment const& word : row.cells) count.add(word.text, legend);
    }
    int const likely = count.single + count.named + count.foreign;
    if (width < 2) return false;
    if (count.named > 0 && 2 * likely > count.all) return true;
    if (width < 3) return false;
    if (count.numbers == count.all)
        return raggedness <= 1 && (2 * likely > count.all || count.foreign > 0);
    return raggedness == 0 && 10 * likely >= 9 * count.all;
}

} // namespace

std::vector<Fragment> words_of(CellRow const& row) {
    std::vector<Fragment> words;
    bool in_word = false;
    for (Fragment const& cell : row.cells) {
        bool const is_filled = !is_blank_cell(cell);
        if (is_filled && in_word) words.back().text += cell.text;
        if (is_filled && !in_word) words.push_back(cell);
        in_word = is_filled && !row.is_parted;
    }
    return words;
}

bool part_at_spaces(std::vector<CellRow>& rows, Legend const& legend) {
    if (rows.empty() || rows.front().is_parted) return false;
    if (part_in_columns(rows)) return true;
    std::vector<CellRow> parted;
    parted.reserve(rows.size());
    for (CellRow const& row : rows) parted.push_back({row.line, words_of(row), true});
    if (!are_words_cells(parted, legend)) return false;
    rows = std::move(parted);
    return true;
}

} // namespace ghostreef
