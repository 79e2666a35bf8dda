#pragma once

#include "ghostreef/session/game_run.hpp"
#include "widgets/features.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace ghostreef {

/// The card before a level: what the map says of itself, over what is new in it. In a Descent the
/// reef has a page of its own, which comes before what is new.
struct Briefing {
    bool tells_map = false; ///< Its name, note and goal.
    bool tells_reef = false;
    bool teaches = false; ///< The first page of a player's first Descent.
    std::vector<Role> ghosts{};
    std::vector<Feature> features{};
    std::vector<Fitting const*> fittings{};

    [[nodiscard]] int novelty_count() const {
        return static_cast<int>(ghosts.size() + features.size() + fittings.size());
    }
    [[nodiscard]] int page_length() const { return tells_map ? 4 : 8; }
    [[nodiscard]] int novelty_pages() const {
        return std::max((novelty_count() + page_length() - 1) / page_length(), int{tells_map});
    }
    [[nodiscard]] int pages() const { return int{teaches} + int{tells_reef} + novelty_pages(); }
};

/// `line_left` is the length of a line that runs out, on a page that will go by itself.
void draw_briefing(Stage const& stage, Briefing const& card, GameRun const& run, Point centre,
                   int page, std::string const& lamp_key, std::int64_t age,
                   std::optional<int> line_left);

} // namespace ghostreef
