#include "ghostreef/base/json.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr std::size_t deepest_json = 16;
constexpr std::size_t most_json_values = 1'000'000;
constexpr std::size_t longest_json_text = std::size_t{8} << 20U;
constexpr std::size_t longest_json_gap = std::size_t{1} << 20U;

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

/// A pass before any document is built. The callback of `parse` would not do: it takes quadratic
/// time on a list of objects.
class LimitCheck final : public Json::json_sax_t {
public:
    LimitCheck(std::string_view text, ListedTexts texts) : text_(text), texts_(texts) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, string_t const& /*text*/) override {
        return count();
    }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool key(string_t& /*name*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        is_list_.pop_back();
        return true;
    }

    bool string(string_t& /*text*/) override {
        return (texts_ == ListedTexts::are_free && !is_list_.empty() && is_list_.back()) || count();
    }

    bool parse_error(std::size_t position, std::string const& /*token*/,
                     Json::exception const& error) override {
        constexpr int number_overflow = 406;
        if (error.id == number_overflow) throw Damaged{tr("a number in it is too large")};
        if (position > text_.size()) return false;
        throw Damaged{tr("line {} is not valid JSON",
                         std::ranges::count(text_.substr(0, position - 1), '\n') + 1)};
    }

private:
    bool count() {
        if (++values_ <= most_json_values) return true;
        throw Damaged{tr("it has more than the limit of {} values", most_json_values)};
    }

    bool open(bool is_list) {
        if (is_list_.size() == deepest_json)
            throw Damaged{tr("it is nested deeper than the limit of {}", deepest_json)};
        is_list_.push_back(is_list);
        return count();
    }

    std::string_view text_;
    ListedTexts texts_;
    std::vector<bool> is_list_;
    std::size_t values_ = 0;
};

} // namespace

Json parse_json(std::string bytes, ListedTexts texts) {
    if (std::optional<std::string> const error = why_not_text(bytes)) throw Damaged{*error};
    std::string const decoded = decode_text(std::move(bytes));
    std::string_view const text =
        std::string_view{decoded}.substr(0, decoded.find_last_not_of(" \n") + 1);
    if (text.empty()) throw Damaged{tr("it is empty")};

    std::string_view const allowed = text.substr(0, length_within_limits(text));
    LimitCheck check{allowed, texts};
    bool const is_whole = Json::sax_parse(allowed, &check);
    if (allowed.size() < text.size()) {
        throw Damaged{tr("it passes the limit of {} MiB in one text or {} MiB between two",
                         longest_json_text >> 20U, longest_json_gap >> 20U)};
    }
    if (!is_whole) throw Damaged{tr("it is cut short")};
    return Json::parse(text);
}

Json const& value_in(Json const& object, char const* key) {
    auto const found = object.find(key);
    if (found == object.end()) throw Damaged{tr("'{}' is missing", key)};
    return *found;
}

Json parse_versioned(std::string bytes, int newest, ListedTexts texts) {
    Json document = parse_json(std::move(bytes), texts);
    if (std::int64_t const version = number_in(document, "version", 1); version > newest) {
        throw FromNewerVersion{
            tr("it has version {} of its format, from a newer ghostreef", version)};
    }
    return document;
}

std::int64_t number_in(Json const& object, char const* key, std::int64_t least, std::int64_t most) {
    Json const& number = value_in(object, key);
    if (!number.is_number_integer()) throw Damaged{tr("'{}' is not a whole number", key)};
    auto const value = number.get<std::int64_t>();
    if (value < least || value > most) throw Damaged{tr("'{}' cannot be {}", key, value)};
    return value;
}

int int_in(Json const& object, char const* key, int least, int most) {
    return static_cast<int>(number_in(object, key, least, most));
}

bool flag_in(Json const& object, char const* key) {
    Json const& flag = value_in(object, key);
    if (!flag.is_boolean()) throw Damaged{tr("'{}' is not true or false", key)};
    return flag.get<bool>();
}

std::string text_in(Json const& object, char const* key) {
    Json const& text = value_in(object, key);
    if (!text.is_string()) throw Damaged{tr("'{}' is not text", key)};
    return text.get<std::string>();
}

Json const& list_in(Json const& object, char const* key) {
    Json const& list = value_in(object, key);
    if (!list.is_array()) throw Damaged{tr("'{}' is not a list", key)};
    return list;
}

void check_texts(Json const& list, char const* key) {
    if (!list.is_array() ||
        !std::ranges::all_of(list, [](Json const& item) { return item.is_string(); })) {
        throw Damaged{tr("'{}' is not a list of texts", key)};
    }
}

std::vector<std::string> texts_in(Json const& object, char const* key) {
    Json const& list = value_in(object, key);
    check_texts(list, key);
    return list.get<std::vector<std::string>>();
}

} // namespace ghostreef
