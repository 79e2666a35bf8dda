#include "ghostreef/store/io/toml_text.hpp"

#include "ghostreef/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <sstream>
#include <utility>

namespace ghostreef {
namespace {

template <class Scalar>
std::string spelled(Scalar const& scalar) {
    std::ostringstream text;
    text << toml::toml_formatter{toml::value<Scalar>{scalar},
                                 toml::format_flags::allow_unicode_strings};
    return text.str();
}

template <class Item>
std::string spelled(std::vector<Item> const& list) {
    std::vector<std::string> items;
    items.reserve(list.size());
    for (Item const& item : list) items.push_back(spelled(item));
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string spelled_value(TomlText::Value const& value) {
    return std::visit([](auto const& held) { return spelled(held); }, value);
}

std::string spelled_key(std::vector<std::string> parts) {
    for (std::string& part : parts) {
        if (part.empty() || ascii_lowercase(part).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
            part = spelled(part);
    }
    return fmt::to_string(fmt::join(parts, "."));
}

bool is_remark(TomlStatement const& line) {
    return line.kind == TomlStatement::Kind::blank || line.kind == TomlStatement::Kind::comment;
}

bool opens_table(TomlStatement const& line, TomlText::Table table) {
    return line.kind ==
               (table.index ? TomlStatement::Kind::list_header : TomlStatement::Kind::header) &&
           line.key.size() == 1 && line.key.front() == table.name;
}

} // namespace

TomlText::TomlText(std::string_view bytes)
    : has_mark_(bytes.starts_with(byte_order_mark)),
      statements_(split_statements(bytes.substr(has_mark_ ? byte_order_mark.size() : 0))) {
    if (statements_.empty()) return;
    if (!statements_.front().line_end.empty()) line_end_ = statements_.front().line_end;
    ends_last_line_ = !statements_.back().line_end.empty();
    if (!ends_last_line_) statements_.back().line_end = line_end_;
}

void TomlText::set(Table table, std::string_view key, std::optional<Value> const& value) {
    if (std::optional<Range> const found = find_table(table)) {
        set_in(*found, {std::string{key}}, value);
        return;
    }
    Range const top = find_table({}).value_or(Range{});
    std::string const name{table.name};
    auto const is_dotted = [&](TomlStatement const& line) {
        return line.key.size() > 1 && line.key.front() == name;
    };
    if (std::optional<std::size_t> const at = find_pair(top, {name})) {
        set_inline(*at, key, value);
    } else if (std::ranges::any_of(std::span{statements_}.first(top.end), is_dotted)) {
        set_in(top, {name, std::string{key}}, value);
    } else if (value) {
        append_header(fmt::format("[{}]", spelled_key({name})));
        set_in(find_table(table).value_or(Range{}), {std::string{key}}, value);
    }
}

int TomlText::count(std::string_view name) const {
    return static_cast<int>(std::ranges::count_if(
        statements_, [name](TomlStatement const& line) { return opens_table(line, {name, 0}); }));
}

void TomlText::append_table(std::string_view name) {
    append_header(fmt::format("[[{}]]", spelled_key({std::string{name}})));
}

void TomlText::swap_tables(std::string_view name, int first, int second) {
    std::optional<Range> const upper = find_table({name, std::min(first, second)});
    std::optional<Range> const lower = find_table({name, std::max(first, second)});
    if (!upper || !lower || first == second) return;
    Range const one = with_own_comments(*upper);
    Range const other = with_own_comments(*lower);
    auto const at = [this](std::size_t index) {
        return statements_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    // One, gap, other becomes gap, other, one, and then other, gap, one.
    auto const moved = std::rotate(at(one.first), at(one.end), at(other.end));
    std::rotate(at(one.first), at(one.first + other.first - one.end), moved);
}

void TomlText::remove_table(std::string_view name, int index) {
    std::optional<Range> const table = find_table({name, index});
    if (!table) return;
    std::size_t const first = with_own_comments(*table).first;
    std::size_t const below = statements_.size() - with_own_comments(*table).end;
    for (std::size_t at = table->end; at-- > table->first;) {
        if (!is_remark(statements_[at])) leave_only_comments(at);
    }

    std::size_t const end = statements_.size() - below;
    auto const is_blank_at = [this](std::size_t at) {
        return at < statements_.size() && statements_[at].kind == TomlStatement::Kind::blank;
    };
    if (end > first) {
        // Or its comments would pass for those of the next table.
        if (below > 0 && !is_blank_at(end)) insert_line(end, "");
    } else if (first > 0 && is_blank_at(first - 1) && (below == 0 || is_blank_at(end))) {
        statements_.erase(statements_.begin() + static_cast<std::ptrdiff_t>(first - 1));
    }
}

std::string TomlText::bytes() const {
    std::string text{has_mark_ ? byte_order_mark : ""};
    for (TomlStatement const& line : statements_) text += line.text() + line.line_end;
    if (!ends_last_line_ && !statements_.empty())
        text.resize(text.size() - statements_.back().line_end.size());
    return text;
}

/// From its header, if it has one, to the end of its last value.
std::optional<TomlText::Range> TomlText::find_table(Table table) const {
    Range range;
    if (!table.name.empty()) {
        int to_skip = table.index.value_or(0);
        auto const header = std::ranges::find_if(statements_, [&](TomlStatement const& line) {
            return opens_table(line, table) && to_skip-- == 0;
        });
        if (header == statements_.end()) return std::nullopt;
        range.first = header - statements_.begin();
        range.end = range.first + 1;
    }
    for (std::size_t at = range.end; at < statements_.size() && !statements_[at].is_header();
         ++at) {
        if (!is_remark(statements_[at])) range.end = at + 1;
    }
    return range;
}

/// Comments that touch two tables belong to the lower one.
TomlText::Range TomlText::with_own_comments(Range table) const {
    auto const is_comment = [this](std::size_t at) {
        return at < statements_.size() && statements_[at].kind == TomlStatement::Kind::comment;
    };
    while (table.first > 0 && is_comment(table.first - 1)) --table.first;
    std::size_t end = table.end;
    while (is_comment(end)) ++end;
    if (end == statements_.size() || !statements_[end].is_header()) table.end = end;
    return table;
}

/// The one that counts, which is the first valid one, or else the first with a bad value.
std::optional<std::size_t> TomlText::find_pair(Range table,
                                               std::vector<std::string> const& key) const {
    std::optional<std::size_t> mistyped;
    for (std::size_t at = table.first; at < table.end; ++at) {
        if (statements_[at].kind != TomlStatement::Kind::pair || statements_[at].key != key)
            continue;
        TomlStatement line = statements_[at];
        if (line.is_valid()) return at;
        line.value = "0";
        if (!mistyped && line.is_valid()) mistyped = at;
    }
    return mistyped;
}

void TomlText::set_in(Range table, std::vector<std::string> const& key,
                      std::optional<Value> const& value) {
    std::optional<std::size_t> const at = find_pair(table, key);
    if (at && value) {
        replace_value(*at, spelled_value(*value));
    } else if (at) {
        leave_only_comments(*at);
    } else if (value) {
        std::size_t place = table.end;
        if (place == 0) {
            // The top's first value goes under the file's opening remarks.
            auto const header = static_cast<std::size_t>(
                std::ranges::find_if(statements_, &TomlStatement::is_header) - statements_.begin());
            place =
                header == statements_.size() ? header : with_own_comments({header, header}).first;
            if (header < statements_.size()) insert_line(place, "");
        }
        insert_line(place, fmt::format("{} = {}", spelled_key(key), spelled_value(*value)));
    }
}

void TomlText::set_inline(std::size_t at, std::string_view key, std::optional<Value> const& value) {
    std::vector<std::string> const path{std::string{key}};
    std::vector<TomlStatement> pairs = split_inline_table(statements_[at].value);
    auto const old = std::ranges::find(pairs, path, &TomlStatement::key);
    if (old == pairs.end()) {
        if (!value) return;
        std::string const before_brace = pairs.empty() ? " " : std::exchange(pairs.back().tail, "");
        pairs.push_back({.head = fmt::format(" {} = ", spelled_key(path)),
                         .value = spelled_value(*value),
                         .tail = before_brace});
    } else if (value) {
        old->value = spelled_value(*value);
    } else {
        pairs.erase(old);
    }
    std::vector<std::string> texts;
    std::ranges::transform(pairs, std::back_inserter(texts), &TomlStatement::text);
    replace_value(at, fmt::format("{{{}}}", fmt::join(texts, ",")));
}

void TomlText::replace_value(std::size_t at, std::string value) {
    std::vector<std::string> lost = comments_in(statements_[at].value);
    for (std::string const& kept : comments_in(value)) {
        if (auto const same = std::ranges::find(lost, kept); same != lost.end()) lost.erase(same);
    }
    statements_[at].value = std::move(value);
    for (std::string const& comment : lost) insert_line(++at, comment);
}

void TomlText::leave_only_comments(std::size_t at) {
    TomlStatement const line = statements_[at];
    statements_.erase(statements_.begin() + static_cast<std::ptrdiff_t>(at));
    for (std::string const& part : {line.head, line.value, line.tail}) {
        for (std::string const& comment : comments_in(part)) insert_line(at++, comment);
    }
}

void TomlText::insert_line(std::size_t at, std::string const& text) {
    statements_.insert(statements_.begin() + static_cast<std::ptrdiff_t>(at),
                       split_statements(text + line_end_).front());
}

void TomlText::append_header(std::string const& text) {
    if (!statements_.empty() && statements_.back().kind != TomlStatement::Kind::blank)
        insert_line(statements_.size(), "");
    insert_line(statements_.size(), text);
}

} // namespace ghostreef
