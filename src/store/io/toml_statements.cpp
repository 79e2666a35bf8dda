#include "ghostreef/store/io/toml_text.hpp"

#include "ghostreef/base/text.hpp"

#include <toml++/toml.h>

#include <algorithm>

namespace ghostreef {
namespace {

using StatementKind = TomlStatement::Kind;

std::optional<toml::table> parse_alone(std::string text) {
    try {
        return toml::parse(decode_text(std::move(text)));
    } catch (toml::parse_error const&) {
        return std::nullopt;
    }
}

/// Of a document that is one header or one pair.
std::vector<std::string> key_path_in(toml::table const& document) {
    std::vector<std::string> parts;
    for (toml::table const* table = &document; table != nullptr && !table->empty();) {
        auto const only = table->cbegin();
        parts.emplace_back(only->first.str());
        table = only->second.as_table();
    }
    return parts;
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

/// A string and a comment are each one token, and so is any other byte.
std::size_t end_of_token(std::string_view text, std::size_t at) {
    if (text[at] == '"' || text[at] == '\'') return end_of_toml_string(text, at);
    return text[at] == '#' ? end_of_line(text, at) : at + 1;
}

/// The first of `stops` that is in no string, comment or brackets, or else the end.
std::size_t find_outside(std::string_view text, std::size_t at, std::string_view stops) {
    for (int depth = 0; at < text.size(); at = end_of_token(text, at)) {
        if (depth <= 0 && stops.find(text[at]) != std::string_view::npos) return at;
        depth += int{text[at] == '[' || text[at] == '{'} - int{text[at] == ']' || text[at] == '}'};
    }
    return text.size();
}

/// The pair that `text` is, whose value stops before `value_end`.
std::optional<TomlStatement> pair_in(std::string_view text, std::size_t value_end) {
    std::size_t const sign = find_outside(text.substr(0, end_of_line(text, 0)), 0, "=");
    if (sign >= value_end) return std::nullopt;
    std::optional<toml::table> const key = parse_alone(std::string{text.substr(0, sign)} + "=0");
    if (!key) return std::nullopt;
    std::size_t const start = std::min(text.find_first_not_of(" \t", sign + 1), value_end);
    std::size_t const end = std::max(text.find_last_not_of(" \t", value_end - 1) + 1, start);
    return TomlStatement{.kind = StatementKind::pair,
                         .head = std::string{text.substr(0, start)},
                         .value = std::string{text.substr(start, end - start)},
                         .tail = std::string{text.substr(end)},
                         .key = key_path_in(*key)};
}

TomlStatement first_statement(std::string_view bytes) {
    std::string const line{bytes.substr(0, end_of_line(bytes, 0))};
    std::string words = decode_text(line);
    words.erase(0, words.find_first_not_of(" \t"));
    if (words.empty()) return {StatementKind::blank, line};
    if (words.starts_with('#')) return {StatementKind::comment, line};
    if (words.starts_with('[')) {
        std::optional<toml::table> const header = parse_alone(line);
        if (!header) return {StatementKind::unreadable, line};
        return {.kind =
                    words.starts_with("[[") ? StatementKind::list_header : StatementKind::header,
                .head = line,
                .key = key_path_in(*header)};
    }

    std::size_t const value_end = find_outside(bytes, 0, "#\r\n");
    std::optional<TomlStatement> pair =
        pair_in(bytes.substr(0, end_of_line(bytes, value_end)), value_end);
    if (!pair || !pair->is_valid()) pair = pair_in(line, std::min(line.find('#'), line.size()));
    return pair.value_or(TomlStatement{StatementKind::unreadable, line});
}

} // namespace

bool TomlStatement::is_valid() const {
    return parse_alone(text()).has_value();
}

std::vector<TomlStatement> split_statements(std::string_view bytes) {
    std::vector<TomlStatement> statements;
    while (!bytes.empty()) {
        TomlStatement statement = first_statement(bytes);
        bytes.remove_prefix(statement.text().size());
        statement.line_end = bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1);
        bytes.remove_prefix(statement.line_end.size());
        statements.push_back(std::move(statement));
    }
    return statements;
}

std::vector<TomlStatement> split_inline_table(std::string_view value) {
    std::vector<TomlStatement> pairs;
    if (!value.starts_with('{') || !value.ends_with('}')) return pairs;
    for (std::string_view rest = value.substr(1, value.size() - 2); !rest.empty();) {
        std::string_view const member = rest.substr(0, find_outside(rest, 0, ","));
        if (std::optional<TomlStatement> pair = pair_in(member, member.size()))
            pairs.push_back(*std::move(pair));
        rest.remove_prefix(std::min(member.size() + 1, rest.size()));
    }
    return pairs;
}

std::vector<std::string> comments_in(std::string_view text) {
    std::vector<std::string> comments;
    for (std::size_t at = 0; at < text.size(); at = end_of_token(text, at)) {
        if (text[at] == '#') comments.emplace_back(text.substr(at, end_of_line(text, at) - at));
    }
    return comments;
}

std::size_t end_of_toml_string(std::string_view text, std::size_t at) {
    char const quote = text[at];
    std::string const three(3, quote);
    std::string const fence = text.substr(at).starts_with(three) ? three : std::string{quote};
    for (at += fence.size(); at < text.size() && !text.substr(at).starts_with(fence); ++at) {
        if (quote == '"' && text[at] == '\\') ++at;
    }
    // A string in three quotes may itself end in quotes.
    return std::min(fence == three ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

} // namespace ghostreef
