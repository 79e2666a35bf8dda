#include "io/json_reader.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/store/io/versioned_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr std::size_t deepest_json = 16;
constexpr std::size_t most_json_values = 1'000'000;
constexpr std::size_t longest_json_text = std::size_t{8} << 20U;
constexpr std::size_t longest_json_gap = std::size_t{1} << 20U;

constexpr char end_of_packed_text = '\xFF'; // UTF-8 has no such byte.

/// The parser keeps all that it has read since the last text began, and an error quotes that at up
/// to eight times the size. So it is given only the start of a file with too long a stretch.
std::size_t length_within_limits(std::string_view text) {
    bool in_text = false;
    std::size_t limit = longest_json_gap;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at > limit) return at;
        if (text[at] == '\\' && in_text) {
            ++at;
        } else if (text[at] == '"') {
            in_text = !in_text;
            limit = at + (in_text ? longest_json_text : longest_json_gap);
        }
    }
    return text.size();
}

/// Builds the document from the parser's events, and stops it as soon as a limit is passed.
class JsonBuilder final : public Json::json_sax_t {
public:
    JsonBuilder(Json& document, TextLists lists) : document_(document), lists_(lists) {}

    /// How many bytes had been read at the first that is not JSON.
    [[nodiscard]] std::size_t error_position() const { return error_position_; }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, string_t const& /*text*/) override {
        return add(value);
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        return true;
    }

    bool string(string_t& text) override {
        if (lists_ == TextLists::plain || open_.empty()) return add(text);
        Json& list = *open_.back();
        if (!list.is_binary() && !(list.is_array() && list.empty())) return add(text);
        PackedTexts::append(list, text);
        return true;
    }

    bool parse_error(std::size_t position, std::string const& /*token*/,
                     Json::exception const& error) override {
        constexpr int number_overflow = 406;
        if (error.id == number_overflow) throw Damaged{tr("a number in it is too large")};
        error_position_ = position;
        return false;
    }

private:
    Json& place(Json value) {
        if (++values_ > most_json_values)
            throw Damaged{tr("it has more than the limit of {} values", most_json_values)};
        if (open_.empty()) return document_ = std::move(value);
        Json& parent = *open_.back();
        if (parent.is_object()) return parent[key_] = std::move(value);
        // No format mixes texts with other values, so all that matters is that this list does.
        if (parent.is_binary()) parent = Json::array({""});
        return parent.emplace_back(std::move(value));
    }

    bool add(Json value) {
        place(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (open_.size() == deepest_json)
            throw Damaged{tr("it is nested deeper than the limit of {}", deepest_json)};
        open_.push_back(&place(std::move(container)));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json& document_;
    TextLists lists_;
    std::vector<Json*> open_;
    std::string key_;
    std::size_t values_ = 0;
    std::size_t error_position_ = 0;
};

} // namespace

Json read_json(std::string bytes, TextLists lists) {
    if (std::optional<Problem> const error = encoding_error(bytes)) throw Damaged{error->message};
    std::string const decoded = decode_text(std::move(bytes));
    std::string_view text = decoded;
    while (text.ends_with('\n') || text.ends_with(' ')) text.remove_suffix(1);
    if (text.empty()) throw Damaged{tr("it is empty")};

    std::string_view const allowed = text.substr(0, length_within_limits(text));
    Json document;
    JsonBuilder builder{document, lists};
    bool const is_whole = Json::sax_parse(allowed, &builder);
    if (!is_whole && builder.error_position() <= allowed.size()) {
        throw Damaged{
            tr("line {} is not valid JSON",
               std::ranges::count(allowed.substr(0, builder.error_position() - 1), '\n') + 1)};
    }
    if (allowed.size() < text.size()) {
        throw Damaged{tr("it passes the limit of {} MiB in one text or {} MiB between two",
                         longest_json_text >> 20U, longest_json_gap >> 20U)};
    }
    if (!is_whole) throw Damaged{tr("it is cut short")};
    return document;
}

PackedTexts::PackedTexts(Json const& list, std::string_view key) {
    if (list.is_binary()) {
        bytes_ = {reinterpret_cast<char const*>(list.get_binary().data()),
                  list.get_binary().size()};
    } else if (!list.is_array() || !list.empty()) {
        throw Damaged{tr("'{}' is not a list of texts", key)};
    }
}

void PackedTexts::append(Json& list, std::string_view text) {
    if (!list.is_binary()) list = Json::binary({});
    Json::binary_t& bytes = list.get_binary();
    bytes.insert(bytes.end(), text.begin(), text.end());
    bytes.push_back(static_cast<std::uint8_t>(end_of_packed_text));
}

std::size_t PackedTexts::count() const {
    return std::ranges::count(bytes_, end_of_packed_text);
}

std::string_view PackedTexts::take_first() {
    std::string_view const text = bytes_.substr(0, bytes_.find(end_of_packed_text));
    bytes_.remove_prefix(text.size() + 1);
    return text;
}

std::string_view PackedTexts::take_last() {
    bytes_.remove_suffix(1);
    std::string_view const text = bytes_.substr(bytes_.rfind(end_of_packed_text) + 1);
    bytes_.remove_suffix(text.size());
    return text;
}

std::string PackedTexts::joined() const {
    std::string text{bytes_.substr(0, bytes_.size() - 1)};
    std::ranges::replace(text, end_of_packed_text, '\n');
    return text;
}

} // namespace ghostreef
