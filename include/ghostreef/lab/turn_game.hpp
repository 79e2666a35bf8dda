#pragma once

#include "ghostreef/lab/action.hpp"
#include "ghostreef/lab/move_log.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/session/ghost_team_input.hpp"
#include "ghostreef/session/tally.hpp"
#include "ghostreef/session/timeline.hpp"

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace ghostreef {

class PathTable;

/// Whose turns the caller takes. With `ghosts`, the pilot `votes` has the seats.
enum class Side : std::uint8_t { diver, ghosts, both };
inline constexpr std::array<std::string_view, 3> side_names{"diver", "ghosts", "both"};

/// A game in mid-play, as a bot is shown it.
struct Handover {
    State state;
    int seat = 0; ///< Whose turn it is, or `ghost_team_seat`.
    /// The ghost team's latest answer for each of its other ghosts: slot, x, y, heading and action.
    std::vector<std::array<int, 5>> orders{};
};

struct TurnRules {
    Side side = Side::diver;
    std::int64_t tick_limit = default_tick_limit;
};

/// Is called now and then during long work, and may throw to end it.
using Poll = void (*)();

/// A game that is played in the turns of the bot protocol. It is a value: a copy is quick, and
/// goes its own way.
class TurnGame {
public:
    /// Both play up to the first turn.
    TurnGame(GameSetup setup, TurnRules rules, Poll poll = nullptr);
    TurnGame(GameSetup setup, TurnRules rules, std::shared_ptr<Handover const> handover);

    /// Another game like this one, from its start.
    void restart(std::uint64_t seed);

    /// Answers the turn, and plays up to the next. The game must not be over.
    void play(TurnAction action, Poll poll = nullptr);

    void reseed(std::uint64_t seed);

    /// Plays again what `moves` gave. Throws a `UserError` if they do not fit this game.
    void play_moves(std::string_view moves, Poll poll = nullptr);
    [[nodiscard]] std::string moves() const { return moves_.text(); }

    /// The game so far, which is played again for that. Throws a `UserError` after a handover.
    [[nodiscard]] Timeline timeline(Poll poll = nullptr) const;

    /// What has been gained since the last call.
    Tally take_tally() { return std::exchange(tally_, {}); }

    [[nodiscard]] GameRun const& run() const { return run_; }
    [[nodiscard]] State const& state() const { return run_.state(); }
    [[nodiscard]] Level const& level() const { return run_.level(); }
    [[nodiscard]] TurnRules const& turn_rules() const { return rules_; }
    [[nodiscard]] Handover const* handover() const { return handover_.get(); }
    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

    /// At the end, that of `sim`: a Descent's is then not its haul.
    [[nodiscard]] std::int64_t score() const {
        return ending_ ? run_.final_score() : state().score;
    }

    /// What the end of a Descent has added to its haul, or taken from it.
    [[nodiscard]] std::int64_t ending_bonus() const { return score() - state().score; }

    /// Whose turn it is, or `ghost_team_seat`.
    [[nodiscard]] int seat() const { return seat_; }

    /// The turn, if it is that seat's. Otherwise where the seat is, with no exits.
    [[nodiscard]] Choice viewpoint(int seat) const;

    /// Whether the seat's lamp or swap would do anything.
    [[nodiscard]] bool has_button(int seat) const;

    /// One for each different way to go on.
    [[nodiscard]] std::bitset<action_count> legal_actions() const;

    /// For the submarine, as the gates stand.
    [[nodiscard]] PathTable const& paths() const;

private:
    /// Notes each tick, for `timeline`.
    struct Recorder {
        Timeline timeline;
        std::optional<std::uint64_t> seed{};
    };

    TurnGame(GameRun run, TurnRules rules);

    [[nodiscard]] Choice const& turn() const {
        return seat_ == ghost_team_seat ? team_turn_ : inputs_[seat_].choice();
    }
    void play_to_turn(Poll poll);
    bool find_turn();
    bool ask(int seat);
    Input input_of(int seat);
    bool skip_quiet_ticks(Input const& first);
    void play_tick(Input first);

    GameRun run_;
    TurnRules rules_;
    std::array<BotInput, most_seats> inputs_{BotInput{0}, BotInput{1}};
    int seat_ = 0;
    std::array<bool, most_seats> is_asked_{}; ///< Before the coming tick.
    std::optional<Ending> ending_;
    Tally tally_;
    Recorder* recorder_ = nullptr;
    mutable std::shared_ptr<PathTable const> paths_;
    MoveLog moves_;
    GhostTeamInput team_;
    Choice team_turn_;
    std::array<std::shared_ptr<Pilot>, most_seats>
        pilots_; ///< They keep only caches, so copies share them.
    std::shared_ptr<Handover const> handover_;
};

} // namespace ghostreef
