#include "pacman/pilot/search_pilot.hpp"

#include "look_ahead.hpp"
#include "moves.hpp"

#include <optional>

namespace pacman {
namespace {

constexpr int beats_per_plan = 3;

} // namespace

class SearchPilot::Mind {
public:
    explicit Mind(std::uint64_t seed) : dice_{Random{~seed}.next()} {}

    Input next_input(State const& state, Level const& level) {
        steps_used_ = 0;
        if (!is_expected(state, level)) {
            level_ = level;
            plan_ = {};
        }
        seen_ = state;
        seen_.random = {};
        expected_pacman_ = state.life.pacman;
        if (!plays_next_tick(state, level)) return {};

        if (plan_.moves.empty()) {
            plan_at_once();
        } else if (beat_age_ == 0 && (!plan_.is_safe || plan_age_ >= beats_per_plan)) {
            look_ahead_.start(with_own_dice(), plan_.moves, true);
            searching_ = true;
        }
        if (searching_) steps_used_ = look_ahead_.think(level, steps_per_tick);
        return follow_plan();
    }

    [[nodiscard]] PilotThoughts thoughts() const {
        if (!level_) return {};
        Tile const tile = tile_of_choice(seen_.life.pacman, level_->maze());
        PilotThoughts thoughts{tile, pull_at(seen_, *level_, tile), {seen_.life.pacman.tile()}};
        for (Tile const next : plan_.tiles) {
            if (next != thoughts.line.back()) thoughts.line.push_back(next);
        }
        return thoughts;
    }

    [[nodiscard]] int steps_used() const { return steps_used_; }

private:
    [[nodiscard]] bool is_expected(State const& state, Level const& level) const {
        return level_ && &level_->maze() == &level.maze() && &level_->rules() == &level.rules() &&
               level_->number() == level.number() && state.tick == seen_.tick + 1 &&
               state.life.pacman == expected_pacman_ && state.phase != Phase::dying;
    }

    State with_own_dice() {
        State state = seen_;
        state.random = {dice_.next()};
        return state;
    }

    void plan_at_once() {
        look_ahead_.start(with_own_dice(), {}, false);
        steps_used_ = look_ahead_.think(*level_, steps_per_tick);
        adopt_plan();
        plan_.is_safe = false;
        beat_age_ = 0;
    }

    void adopt_plan() {
        plan_ = look_ahead_.best_plan();
        plan_age_ = 0;
        searching_ = false;
    }

    Input follow_plan() {
        Direction const move = plan_.moves.empty() ? elect(seen_, *level_) : plan_.moves.front();
        State next = seen_;
        imagine_tick(next, *level_, move);
        expected_pacman_ = next.life.pacman;
        if (++beat_age_ == beat_length(*level_)) end_beat();
        return keys_for(seen_.life.pacman, move);
    }

    void end_beat() {
        if (searching_) adopt_plan();
        beat_age_ = 0;
        ++plan_age_;
        if (plan_.moves.empty()) return;
        plan_.moves.erase(plan_.moves.begin());
        plan_.tiles.erase(plan_.tiles.begin());
    }

    Random dice_;
    std::optional<Level> level_;
    State seen_;
    Pacman expected_pacman_;
    LookAhead look_ahead_;
    bool searching_ = false;
    Plan plan_;
    int plan_age_ = 0;
    Ticks beat_age_ = 0;
    int steps_used_ = 0;
};

SearchPilot::SearchPilot(std::uint64_t seed) : mind_(std::make_unique<Mind>(seed)) {}

SearchPilot::~SearchPilot() = default;

Input SearchPilot::next_input(State const& state, Level const& level) {
    return mind_->next_input(state, level);
}

PilotThoughts SearchPilot::thoughts() const {
    return mind_->thoughts();
}

int SearchPilot::steps_used() const {
    return mind_->steps_used();
}

} // namespace pacman
