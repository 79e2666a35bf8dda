#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "output/standings.hpp"

#include <cstdint>
#include <string>

namespace ghostreef {

/// A replay that played out as recorded, with all that tells whether its score was won fairly.
struct Verdict {
    std::string file;
    GameResult result;
    GameSetup setup;
    GameNotes notes;
    bool invincible = false;   ///< At any tick.
    bool custom_rules = false; ///< Their values are those of no shipped rules.
};

// What `--json` and `--trace` print beside `result_json`, an object a line. Programs rely on these
// names.

std::string standing_json(Standing const& standing);
std::string verdict_json(Verdict const& verdict);
std::string trace_json(State const& state, Level const& level);
std::string check_json(std::string const& file, CheckedMap const& checked);
std::string dive_check_json(Pack const& pack, int index);

/// Of the problems that belong to no dive.
std::string pack_check_json(Pack const& pack);

} // namespace ghostreef
