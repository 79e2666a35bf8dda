#include "ghostreef/maze/problem.hpp"

#include "ghostreef/maze/text.hpp"
#include "ghostreef/words/tr.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ghostreef {

void quote_line(Problem& problem, std::span<std::u32string const> lines) {
    constexpr int reach = 120; // Enough for any legal row, and a bound for a file that is one line.
    if (std::cmp_greater(problem.place.line, lines.size())) return;
    std::u32string_view const line = lines[problem.place.line - 1];
    int const before = std::min(problem.place.column - 1, static_cast<int>(line.size()));
    problem.caret = std::min(before, reach);
    problem.excerpt =
        printable(to_utf8(line.substr(before - problem.caret, problem.caret + reach)));
}

std::string describe(Problem const& problem, std::string_view file) {
    std::string const place =
        fmt::format("{}:{}:{}", printable(file), problem.place.line, problem.place.column);
    std::string const message = printable(problem.message);
    std::string text = problem.severity == Severity::error ? tr("{}: error: {}", place, message)
                                                           : tr("{}: warning: {}", place, message);
    if (problem.excerpt.empty()) return text;
    return fmt::format("{}\n{}\n{}^", text, problem.excerpt, std::string(problem.caret, ' '));
}

} // namespace ghostreef
