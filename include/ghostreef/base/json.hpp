#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace ghostreef {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json; ///< For writing. It finds a key only by a search.

// Each throws `Damaged` with the cause if the text or the value is missing or not as asked.

/// Whether the texts in lists count towards the limit on values. A replay has one for each input.
enum class ListedTexts : std::uint8_t { count, are_free };

/// Within limits on depth and size.
Json parse_json(std::string bytes, ListedTexts texts = ListedTexts::count);

/// An object whose "version" is at most `newest`; a higher one throws `FromNewerVersion`.
Json parse_versioned(std::string bytes, int newest, ListedTexts texts = ListedTexts::count);

Json const& value_in(Json const& object, char const* key);
std::int64_t number_in(Json const& object, char const* key, std::int64_t least,
                       std::int64_t most = std::numeric_limits<std::int64_t>::max());
int int_in(Json const& object, char const* key, int least,
           int most = std::numeric_limits<int>::max());
bool flag_in(Json const& object, char const* key);
std::string text_in(Json const& object, char const* key);
Json const& list_in(Json const& object, char const* key);

void check_texts(Json const& list, char const* key);
std::vector<std::string> texts_in(Json const& object, char const* key);

} // namespace ghostreef
