#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// How many bytes come before the first that is not UTF-8.
std::size_t utf8_length(std::string_view bytes);

inline bool is_utf8(std::string_view bytes) {
    return utf8_length(bytes) == bytes.size();
}

/// The cause, for a file with a NUL byte, as any in UTF-16 has.
std::optional<std::string> why_not_text(std::string_view bytes);

/// With U+FFFD in place of what is not UTF-8. All the functions below read bytes through it.
std::string valid_utf8(std::string bytes);

/// A file's text without a BOM, with `\n` for each line end and spaces for no-break spaces.
std::string decode_text(std::string bytes);
std::vector<std::u32string> decode_lines(std::string_view bytes);

std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// Valid UTF-8 with no control character, so that a terminal or a font can only show it.
std::string printable(std::string_view text);

/// At most `most` characters, with "..." in place of the middle: a command is told by both ends.
std::string without_middle(std::string_view text, std::size_t most);

constexpr bool is_blank(char32_t character) {
    return character == U' ' || character == U'\t';
}

std::u32string_view trimmed(std::u32string_view text);
std::string ascii_lowercase(std::string text);

std::string capitalised(std::string_view word);

/// The fewest letters to insert, delete or replace.
int edit_distance(std::string_view from, std::string_view to);

/// The word in `known` that takes the fewest edits to make from `word`.
std::string_view nearest_word(std::string_view word, std::span<std::string_view const> known);

} // namespace ghostreef
