#include "ghostreef/nightmare/judge.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/routing/fuse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

constexpr int judge_fuse = 6;
constexpr std::array cell_of_digit{Cell::wall, Cell::floor, Cell::player, Cell::exit, Cell::reset};

int line_breaks_in(std::string_view text) {
    int breaks = 0;
    char previous = 0;
    for (char const character : text) {
        breaks += int{character == '\r' || (character == '\n' && previous != '\r')};
        previous = character;
    }
    return breaks;
}

constexpr bool is_white_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Reads a file's words, whatever white space lies between them. The text must outlive it.
class WordReader {
public:
    explicit WordReader(std::string_view text) : text_(text) {}

    /// Empty at the end of the file.
    std::string_view next() {
        std::size_t at = word_end_;
        while (at < text_.size() && is_white_space(text_[at])) ++at;
        if (at == text_.size()) {
            word_start_ = word_end_;
            return {};
        }
        word_start_ = at;
        while (at < text_.size() && !is_white_space(text_[at])) ++at;
        word_end_ = at;
        return text_.substr(word_start_, word_end_ - word_start_);
    }

    /// An error at the word last read, or just after the last one when the file has ended.
    [[nodiscard]] Problem problem_here(std::string message) const {
        std::string_view const before = text_.substr(0, word_start_);
        std::size_t const line_start = before.find_last_of("\r\n") + 1;
        std::size_t const line_end = text_.find_first_of("\r\n", word_start_);
        int const column = static_cast<int>(to_utf32(before.substr(line_start)).size()) + 1;

        // Quoted as the first line of one, so that no other line need be decoded.
        Problem problem{Severity::error, {1, column}, std::move(message)};
        quote_line(problem, std::array{to_utf32(text_.substr(line_start, line_end - line_start))});
        problem.place.line += line_breaks_in(before);
        return problem;
    }

private:
    std::string_view text_;
    std::size_t word_start_ = 0;
    std::size_t word_end_ = 0;
};

/// Something is wrong at the word last read.
class BadWord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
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

/// Reads a case, and returns its fewest steps or -1.
int solve_case(WordReader& words) {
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
    return fewest_fuse_steps(cells, *start, judge_fuse).value_or(-1);
}

} // namespace

JudgeAnswers solve_judge_cases(std::string_view bytes) {
    JudgeAnswers answers;
    answers.problem = encoding_error(bytes);
    if (answers.problem) return answers;
    // Plain ASCII needs no copy.
    bool const is_ascii =
        std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
    std::string const decoded = is_ascii ? "" : decode_text(std::string{bytes});
    WordReader words{is_ascii ? bytes : decoded};
    std::string where;
    try {
        int const cases =
            read_number(words, "the number of cases", 0, std::numeric_limits<int>::max());
        for (int done = 0; done < cases; ++done) {
            where = fmt::format("case {}: ", done + 1);
            answers.steps.push_back(solve_case(words));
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
