#include "echoes/pilot_work.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/i18n/tr.hpp"

namespace ghostreef {

Work pilot_work(GameSetup dive, int wins_wanted, std::function<Next(PilotGames const&)> finish) {
    auto const games = std::make_shared<PilotGames>(std::move(dive), wins_wanted);
    return {tr("The pilot is diving"), [games] { return games->advance(); },
            [games, finish = std::move(finish)] {
                if (games->wins().empty()) throw UserError{tr("The pilot did not win this dive.")};
                return finish(*games);
            }};
}

} // namespace ghostreef
