#include "io/toml_fields.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

namespace ghostreef {
namespace {

Place start_of(toml::source_region const& region) {
    return {std::max(static_cast<int>(region.begin.line), 1),
            std::max(static_cast<int>(region.begin.column), 1)};
}

/// toml++ limits the nesting of brackets but not of `a.b.c`, and overflows the stack on a deep one.
void check_key_depth(std::string_view text) {
    constexpr int most_parts = 16;
    int parts = 1;
    for (std::size_t at = 0; at < text.size();) {
        char const character = text[at];
        if (character == '\n' || character == ',' || character == '=') parts = 1;
        if (character == '.' && ++parts > most_parts) {
            throw FieldError{
                {static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1, 1},
                tr("a key has more than the limit of {} parts; is it the right file?", most_parts)};
        }
        if (character == '"' || character == '\'') {
            at = end_of_toml_string(text, at);
        } else {
            at = character == '#' ? text.find('\n', at) : at + 1;
        }
    }
}

/// For the usual slips, of which the parser says only what it could not do.
std::string with_advice(std::string const& message) {
    auto const says = [&](std::string_view words) {
        return message.find(words) != std::string::npos;
    };
    if (says("escape sequence") || says("unicode scalar"))
        return tr("{}; write / between folders", message);
    if (says("parsing string"))
        return tr("{}; end the text with a quote on the same line", message);
    if (says("expected '='")) return tr("{}; write a key as in: level = 2", message);
    // A bare word is taken for the start of 'true', 'false', 'inf', 'nan', a number or a date.
    for (std::string_view const kind : {"value", "boolean", "floating-point", "decimal", "time"}) {
        if (says(fmt::format("parsing {}", kind)))
            return tr("{}; text goes in straight quotes, and a number is only digits", message);
    }
    return message;
}

/// A key that lacks its unit, as `par` for `par_seconds`, is many edits from the one that is meant.
std::string_view key_meant_by(std::string_view key, std::span<std::string_view const> known) {
    std::vector<std::string_view> longer;
    for (std::string_view const other : known) {
        if (other.starts_with(fmt::format("{}_", key)) || other.ends_with(fmt::format("_{}", key)))
            longer.push_back(other);
    }
    return nearest_word(key, longer.empty() ? known : longer);
}

std::string unknown_key_message(std::string_view key, std::span<std::string_view const> known,
                                std::vector<std::string> const& top_keys) {
    if (std::ranges::count(top_keys, key) > 0)
        return tr("'{}' is no key of this table; move it above the first table", key);
    std::string_view const meant = key_meant_by(key, known);
    if (meant.find(key) != std::string::npos || 2 * edit_distance(key, meant) <= std::ssize(key))
        return tr("unknown key '{}'; did you mean '{}'?", key, meant);
    return tr("unknown key '{}'; the keys here are {}", key,
              fmt::join(std::set(known.begin(), known.end()), ", "));
}

std::vector<FieldError> unknown_keys_in(toml::table const& table,
                                        std::vector<std::string> const& known_keys,
                                        std::vector<std::string> const& top_keys) {
    constexpr std::size_t most_named = 10;
    std::vector<std::string_view> const known(known_keys.begin(), known_keys.end());
    std::map<Place, std::string_view> unknown;
    for (auto const& [key, value] : table) {
        if (std::ranges::count(known, key.str()) == 0) unknown[start_of(key.source())] = key.str();
    }
    std::vector<FieldError> errors;
    for (auto const& [place, key] : unknown) {
        if (errors.size() == most_named) break;
        errors.push_back({place, unknown_key_message(key, known, top_keys)});
    }
    return errors;
}

std::optional<std::string> id_of(toml::node const& row) {
    auto const id = row.at_path("id").value<std::string>();
    return id ? std::optional{ascii_lowercase(*id)} : std::nullopt;
}

/// Values of its own are moved and never copied, which would lose their places.
void inherit_rows(toml::array& own, toml::array const& base) {
    std::vector<toml::table> added;
    for (toml::node& row : own) added.push_back(std::move(*row.as_table()));
    own.clear();
    for (toml::node const& base_row : base) {
        auto const same = std::ranges::find(added, id_of(base_row), id_of);
        if (same == added.end()) {
            own.push_back(*base_row.as_table());
            continue;
        }
        for (auto const& [key, value] : *base_row.as_table()) {
            if (key != "colour" || !same->contains("color")) same->insert(key.str(), value);
        }
        own.push_back(std::move(*same));
        added.erase(same);
    }
    for (toml::table& row : added) own.push_back(std::move(row));
}

void inherit_values(toml::table& top, toml::table const& top_of_base) {
    std::vector<std::pair<toml::table*, toml::table const*>> pending{{&top, &top_of_base}};
    while (!pending.empty()) {
        auto const [own, base] = pending.back();
        pending.pop_back();
        for (auto const& [key, value] : *base) {
            toml::node* const mine = own->get(key);
            if (mine == nullptr) {
                own->insert(key.str(), value);
            } else if (mine->is_table() && value.is_table()) {
                pending.emplace_back(mine->as_table(), value.as_table());
            } else if (mine->is_array_of_tables() && value.is_array_of_tables() &&
                       id_of(value.as_array()->front())) {
                inherit_rows(*mine->as_array(), *value.as_array());
            }
        }
    }
}

} // namespace

struct Field::Document {
    toml::table root;
    std::map<toml::table const*, std::vector<std::string>> known_keys;
};

struct Field::Node {
    toml::node const& value;
    Place place;

    /// A copy, as an inherited value is, has no place in the file.
    [[nodiscard]] bool is_inherited() const { return value.source().begin.line == 0; }

    [[nodiscard]] Node child(toml::node const& part) const {
        return {part, Node{part, {}}.is_inherited() ? place : start_of(part.source())};
    }
};

Field::Field(std::shared_ptr<Document> document, Node const& node, std::string name)
    : document_(std::move(document)), node_(std::make_shared<Node const>(node)),
      name_(std::move(name)) {}

Field Field::parse(std::string_view text) {
    check_key_depth(text);
    auto document = std::make_shared<Document>();
    try {
        document->root = toml::parse(text);
    } catch (toml::parse_error const& error) {
        throw FieldError{start_of(error.source()), with_advice(std::string{error.description()})};
    }
    return {document, {document->root, {}}, ""};
}

void Field::inherit(Field const& base, std::string_view key_that_asked) {
    node_ = std::make_shared<Node const>(Node{document_->root, (*this)[key_that_asked].place()});
    document_->root.erase(key_that_asked);
    inherit_values(document_->root, base.document_->root);
}

std::string Field::as_toml() const {
    std::ostringstream text;
    text << toml::toml_formatter{document_->root, toml::format_flags::allow_multi_line_strings}
         << '\n';
    return text.str();
}

std::string Field::name_of(std::string_view key) const {
    return name_.empty() ? std::string{key} : fmt::format("{}.{}", name_, key);
}

std::optional<Field> Field::find(std::string_view key) const {
    expect_keys({&key, 1});
    toml::node const* const value = node_->value.as_table()->get(key);
    if (value == nullptr) return std::nullopt;
    return Field{document_, node_->child(*value), name_of(key)};
}

Field Field::operator[](std::string_view key) const {
    if (std::optional<Field> found = find(key)) return *std::move(found);
    refuse_slip_for(key);
    refuse(tr("'{}' is missing; add it", name_of(key)));
}

void Field::refuse_slip_for(std::string_view key) const {
    toml::table const* const table = node_->value.as_table();
    std::vector<std::string> const& known_keys = document_->known_keys[table];
    constexpr int slip_of_the_hand = 2;
    for (auto const& [other, value] : *table) {
        if (edit_distance(other.str(), key) <= slip_of_the_hand &&
            std::ranges::count(known_keys, other.str()) == 0) {
            throw FieldError{
                start_of(other.source()),
                tr("'{}' is missing; is '{}' meant to be '{}'?", name_of(key), other.str(), key)};
        }
    }
}

void Field::expect_keys(std::span<std::string_view const> keys) const {
    if (!node_->value.is_table()) refuse(tr("'{}' must be a table of keys and values", name_));
    std::vector<std::string>& known = document_->known_keys[node_->value.as_table()];
    known.insert(known.end(), keys.begin(), keys.end());
}

Place Field::place() const {
    return node_->place;
}

bool Field::is_list() const {
    return node_->value.is_array();
}

std::vector<Field> Field::items(int least, int most) const {
    toml::array const* const list = node_->value.as_array();
    if (toml::table const* const table = node_->value.as_table();
        table != nullptr && !table->is_inline())
        refuse(tr("'{0}' must be a list; begin each of its tables with [[{0}]]", name_));
    if (list == nullptr || std::ssize(*list) < least || std::ssize(*list) > most) {
        refuse(least == most ? tr("'{}' must be a list of {} values", name_, least)
                             : tr("'{}' must be a list of {} to {} values", name_, least, most));
    }
    std::vector<Field> fields;
    for (toml::node const& item : *list) {
        fields.push_back({document_, node_->child(item), name_});
    }
    return fields;
}

Field Field::called(std::string_view name) const {
    return {document_, *node_, std::string{name}};
}

int Field::integer(int least, int most) const {
    // As a double, because toml++ casts 1e300 to an integer before it checks the range.
    std::optional<double> const value = node_->value.value<double>();
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        refuse(tr("'{}' must be a whole number from {} to {}", name_, least, most));
    }
    return static_cast<int>(*value);
}

bool Field::boolean() const {
    std::optional<bool> const value = node_->value.value_exact<bool>();
    if (!value) refuse(tr("'{}' must be true or false", name_));
    return *value;
}

std::string Field::text(int longest) const {
    std::optional<std::string> const value = node_->value.value_exact<std::string>();
    if (!value) refuse(tr("'{}' must be text in quotes", name_));
    if (value->find('\n') != std::string::npos)
        refuse(tr("'{}' must be one line, and \\n breaks it; write / between folders", name_));
    if (std::ssize(to_utf32(*value)) > longest)
        refuse(tr("'{}' must be one line of at most {} characters", name_, longest));
    return printable(*value);
}

std::string Field::prose(int longest) const {
    std::optional<std::string> const value = node_->value.value_exact<std::string>();
    if (!value || std::ssize(to_utf32(*value)) > longest)
        refuse(tr("'{}' must be text in quotes, of at most {} characters", name_, longest));
    std::string text;
    for (std::u32string const& line : decode_lines(*value)) text += printable(to_utf8(line)) + '\n';
    return text.erase(text.find_last_not_of('\n') + 1);
}

int Field::scaled(int scale, int least, int most) const {
    std::optional<double> const value = node_->value.value<double>();
    double const result = value ? std::round(*value * scale) : 0;
    if (!value || std::isnan(result) || *value < 0 || result < least || result > most) {
        refuse(tr("'{}' must be a number from {:.2g} to {:g}", name_,
                  static_cast<double>(least) / scale, static_cast<double>(most) / scale));
    }
    return static_cast<int>(result);
}

int Field::choice(std::span<std::string_view const> names) const {
    std::optional<int> const index =
        from_name<int>(ascii_lowercase(node_->value.value_or(std::string{})), names);
    if (!index) refuse(tr("'{}' must be one of \"{}\"", name_, fmt::join(names, "\", \"")));
    return *index;
}

void Field::refuse(std::string message) const {
    // Translators: {} is a fault in a value of a rules file.
    if (node_->is_inherited()) message = tr("{} (it comes from 'based_on')", message);
    throw FieldError{place(), std::move(message)};
}

std::vector<FieldError> Field::unread_keys() const {
    toml::table const* const table = node_->value.as_table();
    return unknown_keys_in(*table, document_->known_keys[table],
                           document_->known_keys[&document_->root]);
}

void Field::refuse_unread_keys() const {
    std::map<Place, std::string> messages;
    for (auto const& [table, known] : document_->known_keys) {
        for (auto const& [place, message] :
             unknown_keys_in(*table, known, document_->known_keys.at(&document_->root)))
            messages[place] = message;
    }
    if (!messages.empty()) throw FieldError{messages.begin()->first, messages.begin()->second};
}

} // namespace ghostreef
