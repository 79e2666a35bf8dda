#include "ghostreef/nightmare/judge.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "word_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

constexpr int judge_fuse = 6;
constexpr std::array cell_of_digit{Cell::wall, Cell::floor, Cell::player, Cell::exit, Cell::reset};

/// Something is wrong at the word last read.
class BadWord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct JudgeCase {
    Grid<Cell> cells;
    Tile start;
};

int read_number(WordReader& words, std::string_view what, int least, int most) {
    constexpr std::size_t longest_quote = 20;
    std::string_view const word = words.next();
    if (word.empty()) throw BadWord{fmt::format("the input ends before {}", what)};
    std::optional<int> const number = parse_number<int>(word);
    if (number && *number >= least && *number <= most) return *number;
    throw BadWord{fmt::format("expected {}, from {} to {}, but found '{}'", what, least, most,
                              printable(word.substr(0, longest_quote)))};
}

JudgeCase read_case(WordReader& words) {
    int const rows = read_number(words, "the number of rows", 1, max_judge_side);
    int const columns = read_number(words, "the number of columns", 1, max_judge_side);
    // One more row and column of wall keep the edges from wrapping.
    Grid<Cell> cells{columns + 1, rows + 1, Cell::wall};
    std::optional<Tile> start;
    for (int i = 0; i < rows * columns; ++i) {
        Tile const tile{i % columns, i / columns};
        cells[tile] = cell_of_digit[read_number(words, "a cell of the grid", 0, 4)];
        if (cells[tile] != Cell::player) continue;
        if (start) throw BadWord{"this is a second start; keep one 2 in the grid"};
        start = tile;
    }
    if (!start) throw BadWord{"the grid that ends here has no start; put a 2 in it"};
    return {std::move(cells), *start};
}

} // namespace

JudgeAnswers solve_judge_cases(std::string_view bytes) {
    JudgeAnswers answers;
    answers.problem = encoding_error(bytes);
    if (answers.problem) return answers;
    WordReader words{bytes};
    std::string where;
    try {
        int const cases =
            read_number(words, "the number of cases", 0, std::numeric_limits<int>::max());
        for (int done = 0; done < cases; ++done) {
            where = fmt::format("case {}: ", done + 1);
            auto const [cells, start] = read_case(words);
            answers.steps.push_back(fewest_fuse_steps(cells, start, judge_fuse).value_or(-1));
        }
        if (!words.next().empty()) {
            throw BadWord{"the input goes on after the last case; correct the number of cases, "
                          "or the size of a grid"};
        }
    } catch (BadWord const& error) {
        answers.problem = words.problem_here(where + error.what());
    }
    return answers;
}

} // namespace ghostreef
