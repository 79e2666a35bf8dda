#include "play/hud_words.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Empty unless it is played in a way that can earn nothing.
std::string kind_of_game(ActiveGame const& game) {
    PlayGame const& request = game.request();
    if (request.purpose == PlayGame::Purpose::trial) return tr("Trying out");
    if (request.practice) return tr("Practice");
    if (game.had_ghost_team()) return tr("Ghost bot");
    if (!request.bots.commands.empty())
        return request.is_only_watched() ? tr("Bot") : tr("With a bot");
    return request.pilot != PilotName::none ? tr("Autopilot") : "";
}

/// The score to beat, or why this game cannot beat it.
Gauge standing_of(ActiveGame const& game) {
    std::int64_t const score = game.run().final_score();
    if (std::string const kind = kind_of_game(game); !kind.empty()) return {"", kind, ink::copper};
    if (game.run().state().has_hunter()) return {}; // The score to beat is the other player's.
    if (game.is_assisted())
        return {game.run().state().seats() == 1 ? tr("Minds seen:") : tr("Assisted:"),
                tr("no high score"), ink::copper};
    return {tr("Best"), grouped(std::max(game.best(), score)),
            score > game.best() ? ink::brass : ink::pearl};
}

std::string caption_of(ActiveGame const& game) {
    GameSetup const& setup = game.run().setup();
    // A dive has its name where the standing would say so.
    if (setup.dive() != nullptr && game.is_assisted()) {
        std::string const kind = kind_of_game(game);
        return kind.empty() ? tr("No stars") : kind;
    }
    return setup.mode->caption(setup, game.run().level().maze().map);
}

} // namespace

std::optional<DiveClock> dive_clock_of(GameRun const& run) {
    DiveTerms const* const dive = run.setup().dive();
    if (dive == nullptr) return std::nullopt;
    return DiveClock{tr_data(run.level().maze().map.name), dive_ticks(run.state()),
                     dive->par_seconds.value_or(0)};
}

HudWords hud_words_for(ActiveGame const& game, std::optional<Practice> const& practice) {
    HudWords words{standing_of(game), practice ? practice->caption() : "",
                   dive_clock_of(game.run())};
    if (words.caption.empty()) words.caption = caption_of(game);
    return words;
}

} // namespace ghostreef
