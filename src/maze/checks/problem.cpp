#include "ghostreef/maze/checks/problem.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ghostreef {

Problem const* first_error_in(std::span<Problem const> problems) {
    auto const found = std::ranges::find(problems, Severity::error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

std::optional<Problem> encoding_error(std::string_view bytes) {
    std::optional<std::string> const cause = why_not_text(bytes);
    return cause ? std::optional{Problem{Severity::error, {}, *cause}} : std::nullopt;
}

std::optional<Problem> encoding_warning(std::string_view bytes) {
    std::size_t const length = utf8_length(bytes);
    if (length == bytes.size()) return std::nullopt;
    std::string const before = decode_text(std::string{bytes.substr(0, length)});
    return Problem{
        Severity::warning,
        {static_cast<int>(std::ranges::count(before, '\n')) + 1,
         static_cast<int>(to_utf32(before.substr(before.rfind('\n') + 1)).size()) + 1},
        tr("this line has letters that are not UTF-8 and cannot be shown; save the file as UTF-8")};
}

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

std::string describe_in_window(Problem const& problem, std::string_view file) {
    std::string const message = printable(problem.message);
    if (file.empty()) return tr("Line {}: {}", problem.place.line, message);
    return tr("{}, line {}: {}", printable(file), problem.place.line, message);
}

} // namespace ghostreef
