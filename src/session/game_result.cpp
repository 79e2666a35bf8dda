#include "ghostreef/session/game_result.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/game/hunt.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {

std::optional<Ending> ending_of(GameRun const& run) {
    if (run.is_won())
        return has_surfaced(run.state(), run.level()) ? Ending::surfaced : Ending::won;
    return run.is_over() ? std::optional{Ending::game_over} : std::nullopt;
}

std::string BotFault::message() const {
    return fmt::format("the {}bot '{}' failed at {}", seat == ghost_team_seat ? "ghost " : "",
                       printable(command), cause);
}

GameResult result_of(GameRun const& run, Ending ending, std::optional<BotFault> fault) {
    GameResult result{run.setup().seed, run.state(), ending, run.final_score()};
    for (Fitting const* fitting : run.level().gear().fittings())
        result.fittings.push_back(fitting->id);
    result.is_descent = run.setup().is_descent();
    if (run.setup().dive() != nullptr) result.stars = run.stars().count();
    result.fault = std::move(fault);
    return result;
}

std::string result_json(GameResult const& result) {
    State const& state = result.state;
    OrderedJson object{{"seed", result.seed},   {"score", result.score},
                       {"level", state.level},  {"lives", state.lives},
                       {"ticks", state.tick},   {"end", name_of(result.ending)},
                       {"hash", hash_of(state)}};
    if (!result.fittings.empty()) object["fittings"] = result.fittings;
    if (result.is_descent) object["haul"] = state.score;
    if (result.stars) object["stars"] = *result.stars;
    if (state.seats() > 1) object["seating"] = name_of(state.seating);
    if (state.has_hunter()) {
        std::optional<int> const winner = hunt_winner(state);
        object["scores"] = hunt_scores(state);
        object["winner"] = nullptr;
        if (winner) object["winner"] = *winner + 1;
    }
    if (result.fault) {
        object["error"] = result.fault->cause;
        object["error_seat"] = result.fault->seat + 1;
    }
    return object.dump(-1, ' ', /*ensure_ascii=*/true);
}

} // namespace ghostreef
