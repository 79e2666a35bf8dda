#include "ghostreef/session/modes/game_mode.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/setup.hpp"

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

Maze GameMode::maze(GameSetup const& setup, int level) const {
    if (kind_->maps != MapSource::generated) return course_->maze(level);
    auto const index = static_cast<std::size_t>(level - setup.level);
    return check_map(index < maps().size() ? maps()[index] : generate(setup, level).map).maze;
}

std::shared_ptr<Board const> GameMode::board(GameSetup const& setup, int level) const {
    return kind_->maps == MapSource::generated ? std::make_shared<Board const>(maze(setup, level))
                                               : course_->board(level);
}

GeneratedMaze GameMode::generate(GameSetup const& setup, int level) const {
    return generate_maze(maze_seed(setup.seed, level), setup.generated_shape());
}

Level GameMode::level(GameSetup const& setup, int number, Route /*route*/) const {
    return {board(setup, number), setup.rules.values, number};
}

std::optional<int> GameMode::level_after(State const& state, Level const& /*level*/) const {
    return state.level == last_level ? last_level : state.level + 1;
}

void GameMode::go_on(GameSetup const& setup, State& state, Level& level, int next) const {
    level = this->level(setup, next, state.route);
    start_level(state, level);
}

} // namespace ghostreef
