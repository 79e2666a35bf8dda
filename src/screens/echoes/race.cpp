#include "ghostreef/screens/race.hpp"

#include "echoes/race_words.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/ranges.h>

namespace ghostreef {

Request race_of(GameSetup const& setup, std::optional<PlayDive> dive, std::optional<Rival> rival) {
    if (dive) {
        dive->rival = std::move(rival);
        return *std::move(dive);
    }
    return PlayGame{.setup = {setup.mode->anew(), setup.rules, setup.level, setup.seed},
                    .rival = std::move(rival)};
}

Rival rival_in(BottledGame const& game) {
    return {sender_of(entry_for(game)), std::make_shared<Echo const>(game.timeline)};
}

std::optional<PlayDive> dive_at(std::optional<DivePlace> const& place, Seating seating) {
    if (!place) return std::nullopt;
    return PlayDive{place->pack, place->index, {.seating = seating}};
}

std::string why_not_raced(BottledGame const& game, BottleMatch const& match) {
    if (has_hunter(game.setup().seating())) return tr("A Hunt can be watched, but not raced.");
    if (!match.is_other_version) return "";
    return game.setup().dive() != nullptr
               ? tr("It is from another version of the dive than yours, so it can only be watched.")
               : tr("It is from another version of these reefs than yours, so it can only be "
                    "watched.");
}

std::string aids_of(TimeEntry const& entry) {
    std::vector<std::string> aids;
    if (entry.assisted) aids.push_back(tr("Assisted"));
    if (entry.speed < 100) aids.push_back(tr("Speed {}%", entry.speed));
    if (entry.junction_assist) aids.push_back(tr("Junction assist"));
    return fmt::to_string(fmt::join(aids, ", "));
}

} // namespace ghostreef
