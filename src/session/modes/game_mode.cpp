#include "ghostreef/session/modes/game_mode.hpp"

#include "ghostreef/base/errors.hpp"

namespace ghostreef {

ModePtr GameMode::with_seating(Seating seating) const {
    if (has_hunter(seating) && !kind_->allows_hunt)
        throw UserError{tr("this mode is for one or a crew, and never a Hunt")};
    std::shared_ptr<GameMode> mode = copy();
    mode->seating_ = seating;
    return mode;
}

ModePtr GameMode::with_map(int level, Map map) const {
    std::shared_ptr<GameMode> mode = copy();
    mode->course_ = course_->with_map(level, std::move(map));
    return mode;
}

ModePtr GameMode::anew() const {
    std::shared_ptr<GameMode> mode = copy();
    if (kind_->maps == MapSource::generated)
        mode->course_ = std::make_shared<Course const>(std::vector<Map>{});
    return mode;
}

Maze GameMode::maze(GameSetup const& /*setup*/, int level) const {
    return course_->maze(level);
}

std::shared_ptr<Board const> GameMode::board(GameSetup const& /*setup*/, int level) const {
    return course_->board(level);
}

std::optional<int> GameMode::level_after(GameSetup const& /*setup*/, int level) const {
    return level == last_level ? last_level : level + 1;
}

} // namespace ghostreef
