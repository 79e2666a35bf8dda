#include "replays/replay_format.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/files.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace ghostreef {
namespace {

/// The values are taken from the last key to the first, and so are the items of a list.
template <class AnyJson>
std::string checksum_of_any(AnyJson const& document) {
    Hasher hasher;
    std::vector<AnyJson const*> pending{&document};
    while (!pending.empty()) {
        AnyJson const& value = *pending.back();
        pending.pop_back();
        if (value.is_object()) {
            std::map<std::string, AnyJson const*> by_key;
            for (auto const& member : value.items()) by_key[member.key()] = &member.value();
            by_key.erase("checksum");
            for (auto const& [key, member] : by_key) {
                if (&value == &document && document.at("version") >= first_with_checked_keys)
                    hasher.add(key);
                pending.push_back(member);
            }
        } else if (value.is_array()) {
            for (AnyJson const& item : value) pending.push_back(&item);
        } else {
            hasher.add(value.is_string() ? value.template get<std::string>() : value.dump());
        }
    }
    return hasher.hex();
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

std::string checksum_of(Json const& document) {
    return checksum_of_any(document);
}

std::string checksum_of(OrderedJson const& document) {
    return checksum_of_any(document);
}

} // namespace ghostreef
