#include "word_reader.hpp"

#include "ghostreef/base/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ghostreef {
namespace {

constexpr bool is_white_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

constexpr bool is_ascii(char character) {
    return static_cast<unsigned char>(character) < 0x80;
}

int line_breaks_in(std::string_view text) {
    int breaks = 0;
    char previous = 0;
    for (char const character : text) {
        breaks += int{character == '\r' || (character == '\n' && previous != '\r')};
        previous = character;
    }
    return breaks;
}

} // namespace

WordReader::WordReader(std::string_view bytes) : text_(bytes) {
    // Plain ASCII needs no copy.
    if (std::ranges::all_of(bytes, is_ascii)) return;
    decoded_ = decode_text(std::string{bytes});
    text_ = decoded_;
}

std::string_view WordReader::next() {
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

Problem WordReader::problem_here(std::string message) const {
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

} // namespace ghostreef
