#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// A line of a TOML file, or the lines of one value. Its parts, joined, are its bytes exactly.
struct TomlStatement {
    enum class Kind : std::uint8_t { blank, comment, header, list_header, pair, unreadable };

    Kind kind = Kind::blank;
    std::string head{}; ///< Of a pair, all before its value. Of any other, all of it.
    std::string value{};
    std::string tail{}; ///< The blanks and the comment after the value.
    std::string line_end{};
    std::vector<std::string> key{}; ///< The parts of a pair's or a header's.

    [[nodiscard]] std::string text() const { return head + value + tail; }
    [[nodiscard]] bool is_header() const {
        return kind == Kind::header || kind == Kind::list_header;
    }

    /// Whether it is TOML, taken by itself. A pair with a bad value ends with its first line.
    [[nodiscard]] bool is_valid() const;
};

/// Any bytes can be split, so a file with mistakes can be changed too. They must have no BOM.
std::vector<TomlStatement> split_statements(std::string_view bytes);

/// The pairs of an inline table, without its braces and commas. Any other value has none.
std::vector<TomlStatement> split_inline_table(std::string_view value);

/// Each from its `#` to the end of its line.
std::vector<std::string> comments_in(std::string_view text);

/// Where the string ends that starts at `at`.
std::size_t end_of_toml_string(std::string_view text, std::size_t at);

} // namespace ghostreef
