#pragma once

#include "ghostreef/base/json.hpp"
#include "ghostreef/game/seating.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/mazegen/maze_shape.hpp"
#include "ghostreef/session/course.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ghostreef {

class GameMode;
struct DiveTerms;
struct GameSetup;
struct GeneratedMaze;

using ModePtr = std::shared_ptr<GameMode const>;

/// Where a new game gets its maps.
enum class MapSource : std::uint8_t { chosen, all, generated };

/// What is known of a mode before there is a game of it.
struct ModeKind {
    std::string_view name; ///< For `--mode`, and in replays.
    /// The key of a replay that tells it from the plain kind of that name. Such a kind is not for
    /// free play.
    char const* marker = nullptr;
    MapSource maps = MapSource::chosen;
    bool allows_hunt = true;  ///< Not if it can be won, which would end a Hunt after one half.
    char const* summary = ""; ///< For `--help`.
    Phrase label{};           ///< In the menu of free play.
    Phrase help{};

    /// `stored` is the replay that a game is read from, and null for a new one. Throws `Damaged`.
    ModePtr (*make)(std::vector<Map> maps, Json const& stored) = nullptr;

    /// The name of a score table, from `GameMode::table_subject`.
    Wording (*table_name)(std::string const& subject) = nullptr;

    [[nodiscard]] std::string_view id() const { return marker != nullptr ? marker : name; }
};

/// What kind of game is played: which level is next, how it ends, its score table, and what a
/// replay stores of it. By default its maps take turns until the last life is lost.
class GameMode {
public:
    virtual ~GameMode() = default;

    [[nodiscard]] ModeKind const& kind() const { return *kind_; }
    [[nodiscard]] Seating seating() const { return seating_; }
    [[nodiscard]] std::vector<Map> const& maps() const { return course_->maps(); }

    /// Throws a `UserError` if the mode is not for them.
    [[nodiscard]] ModePtr with_seating(Seating seating) const;
    [[nodiscard]] ModePtr with_map(int level, Map map) const;

    /// For a new game of it. A replay brings generated mazes along, which that must not have.
    [[nodiscard]] ModePtr anew() const;

    /// Throws a `UserError` if the rest of the setup does not suit it.
    virtual void check(GameSetup const& /*setup*/) const {}

    /// Where its maps are generated, it has those that a replay has recorded, so that the replay
    /// does not depend on the generator. The others come from `generate`.
    [[nodiscard]] Maze maze(GameSetup const& setup, int level) const;
    [[nodiscard]] std::shared_ptr<Board const> board(GameSetup const& setup, int level) const;
    [[nodiscard]] virtual GeneratedMaze generate(GameSetup const& setup, int level) const;

    [[nodiscard]] virtual Level level(GameSetup const& setup, int number, Route route) const;

    /// For a level that is cleared. None if that ends the game.
    [[nodiscard]] virtual std::optional<int> level_after(State const& state,
                                                         Level const& level) const;

    /// Leaves that level, and starts the next.
    virtual void go_on(GameSetup const& setup, State& state, Level& level, int next) const;

    [[nodiscard]] virtual int lives(Rules const& rules) const { return rules.lives; }

    /// What the game scores if it ends here.
    [[nodiscard]] virtual std::int64_t final_score(State const& state,
                                                   Level const& /*level*/) const {
        return state.score;
    }

    /// Null unless it is a Descent.
    [[nodiscard]] virtual Submarine const* submarine(Rules const& /*rules*/) const {
        return nullptr;
    }

    /// Null unless it is played for stars, in place of a high score.
    [[nodiscard]] virtual DiveTerms const* dive() const { return nullptr; }

    /// Games with the same id, seating, rules and first level share a table of scores.
    [[nodiscard]] virtual std::string table_id(GameSetup const& setup) const = 0;
    [[nodiscard]] virtual std::string table_subject(GameSetup const& setup) const = 0;

    /// What the band over the maze says of the game.
    [[nodiscard]] virtual std::string caption(GameSetup const& /*setup*/,
                                              Map const& /*in_play*/) const {
        return "";
    }

    /// Adds the keys that its kind's `make` reads back. A replay leaves out those that are null.
    virtual void store(OrderedJson& /*fields*/) const {}

protected:
    GameMode(ModeKind const& kind, std::vector<Map> maps)
        : kind_(&kind), course_(std::make_shared<Course const>(std::move(maps))) {}

private:
    [[nodiscard]] virtual std::shared_ptr<GameMode> copy() const = 0;

    ModeKind const* kind_;
    std::shared_ptr<Course const> course_;
    Seating seating_ = Seating::alone;
};

} // namespace ghostreef
