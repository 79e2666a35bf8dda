#include "bottles/bottle_contents.hpp"

#include "bottles/bottle_text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/deflate.hpp"
#include "io/disk.hpp"
#include "replays/setup_fields.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// A part of the format: no bottle could be opened with another.
constexpr std::string_view bottle_dictionary =
    R"("practice":true,"assisted":true,"speed":75,"junction_assist":true,"seating":"crew",)"
    R"("mode":"descent","submarine":"minnow","daily_descent":"2027-01-","rules_name":"descent",)"
    R"({"map":["name: ","author: ","note: ","color: #","water: ","goal: exit ","lamp: flash",)"
    R"("ghosts: shark eel crab shrimp squid puffer","","############################",)"
    R"("#............","rules_name":"gentle","rules_signature":"","maps":[["name: )"
    R"({"name":"","logic":2,"mode":"single","start_level":1,"seed":"1","pack":"Expedition",)"
    R"("dive":1,"lives":3,"par_seconds":60,"rules_name":"six","ticks":,"hash":"","dive_signature":")";

std::optional<Json> released_document(Path const& folder, std::string const& signature) {
    Path const file = folder / (signature + std::string{bottle_ending});
    // It comes from a stranger, and must not lead to any other file.
    if (!is_game_id(signature) || !is_file(file)) return std::nullopt;
    std::string const bytes = find_bottle(read_bottle_file(file)).bytes;
    std::string_view rest = bytes;
    return take_bottle_document(rest);
}

} // namespace

UserError bottle_too_large() {
    return UserError{tr("This is too large for a bottle, which holds {} MiB and {} hours of play. "
                        "A replay or a pack has room for more.",
                        most_bottle_bytes >> 20U, most_bottle_hours)};
}

void check_bottled_routes(GameSetup const& setup) {
    std::int64_t routes = 0;
    for (Map const& map : setup.mode->maps()) {
        std::int64_t const tiles = check_map(map).maze.walkable_count();
        routes += tiles * tiles;
        if (routes > 4 * max_walkable * max_walkable) throw bottle_too_large();
    }
}

std::string pack_bottle(OrderedJson const& document, std::string_view inputs) {
    std::string const text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text.size() > most_bottle_bytes) throw bottle_too_large();
    std::string line = bottle_line(deflated(text, bottle_dictionary).append(inputs));
    // It must still fit once a mail has broken and quoted it.
    if (line.size() > most_bottle_bytes * 3 / 4) throw bottle_too_large();
    return line;
}

Json take_bottle_document(std::string_view& bytes) {
    std::optional<std::string> text = take_inflated(bytes, bottle_dictionary, most_bottle_bytes);
    if (!text) throw Damaged{tr("it is another kind of file")};
    if (text->size() > most_bottle_bytes) throw bottle_too_large();
    return parse_json(*std::move(text));
}

std::optional<GameSetup> released_dive(std::string const& signature, Folders const& folders) {
    std::optional<Json> const document =
        released_document(expedition_folder(folders) / echoes_folder, signature);
    if (!document) return std::nullopt;
    return stored_setup(*document, bottled_rules(*document, folders), stored_maps(*document));
}

std::optional<RuleSet> released_rules(std::string const& signature, Folders const& folders) {
    std::optional<Json> const document =
        released_document(folders.assets() / "rules" / "released", signature);
    return document ? std::optional{stored_rules(*document)} : std::nullopt;
}

RuleSet bottled_rules(Json const& document, Folders const& folders) {
    if (!document.contains("rules_signature")) return stored_rules(document);
    if (std::optional<RuleSet> rules =
            released_rules(text_in(document, "rules_signature"), folders))
        return *std::move(rules);
    throw FromNewerVersion{tr("it needs shipped rules that this release does not have")};
}

} // namespace ghostreef
