#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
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

/// Changes a value or a table of a TOML file, and leaves the rest byte for byte. No change loses a
/// comment: one whose line goes gets a line of its own.
class TomlText {
public:
    using Value = std::variant<bool, std::int64_t, std::string, std::vector<std::int64_t>,
                               std::vector<std::string>>;

    /// The file's top without a name, `[name]` without an index, or else one of the `[[name]]`.
    struct Table {
        std::string_view name{};
        std::optional<int> index{};
    };

    explicit TomlText(std::string_view bytes);

    /// Without a value, the key goes. `[name]` may be written in any of TOML's ways, or be missing.
    void set(Table table, std::string_view key, std::optional<Value> const& value);

    /// How many `[[name]]` there are.
    [[nodiscard]] int count(std::string_view name) const;

    void append_table(std::string_view name);

    /// Each takes along the comments that are in it, or touch it above or below.
    void swap_tables(std::string_view name, int first, int second);

    void remove_table(std::string_view name, int index);

    [[nodiscard]] std::string bytes() const;

private:
    /// Statements from `first` up to `end`.
    struct Range {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    [[nodiscard]] std::optional<Range> find_table(Table table) const;
    [[nodiscard]] Range with_own_comments(Range table) const;
    [[nodiscard]] std::optional<std::size_t> find_pair(Range table,
                                                       std::vector<std::string> const& key) const;
    void set_in(Range table, std::vector<std::string> const& key,
                std::optional<Value> const& value);
    void set_inline(std::size_t at, std::string_view key, std::optional<Value> const& value);
    void replace_value(std::size_t at, std::string value);
    void leave_only_comments(std::size_t at);
    void insert_line(std::size_t at, std::string const& text);
    void append_header(std::string const& text);

    bool has_mark_;
    std::vector<TomlStatement> statements_;
    std::string line_end_ = "\n"; ///< For new lines.
    bool ends_last_line_ = true;
};

} // namespace ghostreef
