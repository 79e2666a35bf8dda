#include "json_fields.hpp"

#include "ghostreef/store/kept_file.hpp"
#include "json_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

Json const& member(Json const& object, char const* key, bool (Json::*is_right)() const noexcept,
                   std::string_view kind) {
    auto const found = object.find(key);
    if (found == object.end()) throw Damaged{fmt::format("'{}' is missing", key)};
    if (!((*found).*is_right)()) throw Damaged{fmt::format("'{}' is not {}", key, kind)};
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
            fmt::format("it has version {} of its format, from a newer ghostreef", version)};
    }
}

std::int64_t number_in(Json const& object, char const* key, std::int64_t least, std::int64_t most) {
    auto const value =
        member(object, key, &Json::is_number_integer, "a whole number").get<std::int64_t>();
    if (value < least || value > most) throw Damaged{fmt::format("'{}' cannot be {}", key, value)};
    return value;
}

int int_in(Json const& object, char const* key, int least, int most) {
    return static_cast<int>(number_in(object, key, least, most));
}

bool flag_in(Json const& object, char const* key) {
    return member(object, key, &Json::is_boolean, "true or false").get<bool>();
}

std::string text_in(Json const& object, char const* key) {
    return member(object, key, &Json::is_string, "text").get<std::string>();
}

Json const& list_in(Json const& object, char const* key) {
    return member(object, key, &Json::is_array, "a list");
}

std::vector<std::string> texts_of(Json const& list, char const* key) {
    if (!list.is_array() ||
        !std::ranges::all_of(list, [](Json const& item) { return item.is_string(); })) {
        throw Damaged{fmt::format("'{}' is not a list of texts", key)};
    }
    return list.get<std::vector<std::string>>();
}

} // namespace ghostreef
