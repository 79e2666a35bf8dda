#include "io/json_fields.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/versioned_file.hpp"
#include "io/json_reader.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

Json const& member(Json const& object, char const* key) {
    auto const found = object.find(key);
    if (found == object.end()) throw Damaged{tr("'{}' is missing", key)};
    return *found;
}

} // namespace

Json parse_versioned(std::string_view bytes, int newest) {
    Json document = read_json(std::string{bytes}, TextLists::plain);
    check_version(document, newest);
    return document;
}

void check_version(Json const& document, int newest) {
    if (std::int64_t const version = number_in(document, "version", 1); version > newest) {
        throw FromNewerVersion{
            tr("it has version {} of its format, from a newer ghostreef", version)};
    }
}

std::int64_t number_in(Json const& object, char const* key, std::int64_t least, std::int64_t most) {
    Json const& number = member(object, key);
    if (!number.is_number_integer()) throw Damaged{tr("'{}' is not a whole number", key)};
    auto const value = number.get<std::int64_t>();
    if (value < least || value > most) throw Damaged{tr("'{}' cannot be {}", key, value)};
    return value;
}

int int_in(Json const& object, char const* key, int least, int most) {
    return static_cast<int>(number_in(object, key, least, most));
}

bool flag_in(Json const& object, char const* key) {
    Json const& flag = member(object, key);
    if (!flag.is_boolean()) throw Damaged{tr("'{}' is not true or false", key)};
    return flag.get<bool>();
}

std::string text_in(Json const& object, char const* key) {
    Json const& text = member(object, key);
    if (!text.is_string()) throw Damaged{tr("'{}' is not text", key)};
    return text.get<std::string>();
}

Json const& list_in(Json const& object, char const* key) {
    Json const& list = member(object, key);
    if (!list.is_array()) throw Damaged{tr("'{}' is not a list", key)};
    return list;
}

std::vector<std::string> texts_of(Json const& list, char const* key) {
    if (!list.is_array() ||
        !std::ranges::all_of(list, [](Json const& item) { return item.is_string(); })) {
        throw Damaged{tr("'{}' is not a list of texts", key)};
    }
    return list.get<std::vector<std::string>>();
}

} // namespace ghostreef
