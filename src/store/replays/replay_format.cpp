#include "replays/replay_format.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/files.hpp"
#include "io/json_reader.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

void hash_json_leaf(Hasher& hasher, Json const& value) {
    if (value.is_binary()) {
        for (PackedTexts texts{value, ""}; !texts.empty();) hasher.add(texts.take_last());
    } else {
        hasher.add(value.is_string() ? value.get<std::string>() : value.dump());
    }
}

} // namespace

void check_map_totals(std::size_t maps, std::size_t tiles) {
    constexpr std::size_t most_maps = 100'000;
    constexpr std::size_t most_tiles = 50'000'000;
    if (maps > most_maps || tiles > most_tiles) {
        throw UserError{tr("a replay holds at most {} maps with {} tiles in all, and this "
                           "game has more",
                           most_maps, most_tiles)};
    }
}

bool has_checked_keys(Json const& document) {
    return int_in(document, "version", 1) >= 2;
}

std::string checksum_of(Json const& document) {
    Hasher hasher;
    for (auto const& [key, value] : document.items()) {
        if (has_checked_keys(document) && key != "checksum") hasher.add(key);
    }
    std::vector<Json const*> pending{&document};
    while (!pending.empty()) {
        Json const& value = *pending.back();
        pending.pop_back();
        if (!value.is_structured()) {
            hash_json_leaf(hasher, value);
            continue;
        }
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (!value.is_object() || item.key() != "checksum") pending.push_back(&*item);
        }
    }
    return hasher.hex();
}

} // namespace ghostreef
