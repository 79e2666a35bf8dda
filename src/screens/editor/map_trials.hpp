#pragma once

#include "ghostreef/maze/draft.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/view/editor_view.hpp"

namespace ghostreef {

/// Has the drawing played, by its maker or by the pilot, and says what is known of how it plays.
class MapTrials {
public:
    MapTrials(Draft const& draft, RuleSet rules, int level)
        : draft_(draft), rules_(std::move(rules)), level_(level) {}

    [[nodiscard]] Rules const& rules() const { return *rules_.values; }
    [[nodiscard]] int level() const { return level_; }

    /// Both throw a `UserError` if the map cannot be played.
    [[nodiscard]] Next play() const;
    Next let_pilot_try();

    /// The pilot's verdict for as long as it holds, or else the worst problem, or that all is well.
    [[nodiscard]] Remark remark() const;

private:
    [[nodiscard]] Maze const& playable_maze() const;

    Draft const& draft_;
    RuleSet rules_;
    int level_;
    Map tried_; ///< What the verdict is about.
    PilotVerdict verdict_;
};

} // namespace ghostreef
