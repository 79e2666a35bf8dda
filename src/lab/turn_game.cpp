#include "ghostreef/lab/turn_game.hpp"

#include "ghostreef/lab/path_table.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ghostreef {
namespace {

// In the log a move is a digit, and a new seed is its digits between these.
constexpr char seed_start = '(';
constexpr char seed_end = ')';

constexpr int between_polls = 4096;
constexpr Ticks longest_skip = 60 * ticks_per_second;

} // namespace

TurnGame::TurnGame(GameRun run, TurnRules rules)
    : run_(std::move(run)), rules_(rules), paths_(PathTable::of(state(), level())) {
    if (rules_.side != Side::ghosts) return;
    if (state().has_hunter())
        throw UserError{"a Hunt has a hunter, so its side cannot be 'ghosts'"};
    for (int seat = 0; seat < state().seats(); ++seat)
        pilots_[seat] = make_pilot(PilotName::votes, 0, seat);
}

TurnGame::TurnGame(GameSetup setup, TurnRules rules, Poll poll)
    : TurnGame(GameRun{std::move(setup)}, rules) {
    play_to_turn(poll);
}

TurnGame::TurnGame(GameSetup setup, TurnRules rules, std::shared_ptr<Handover const> handover)
    : TurnGame(GameRun{std::move(setup)}, rules) {
    handover_ = std::move(handover);
    run_.restore(handover_->state);
    for (auto const& [slot, x, y, heading, action] : handover_->orders) {
        Choice choice{{x, y}, all_directions.at(heading), {}, slot % max_ghosts};
        for (Direction const exit : all_directions) choice.exits.insert(exit);
        team_.obey(choice, way_of(action));
    }
    if (!ask(handover_->seat)) throw UserError{"the game was handed over between two turns"};
}

void TurnGame::restart(std::uint64_t seed) {
    run_.restart(seed);
    inputs_ = {BotInput{0}, BotInput{1}};
    is_asked_ = {};
    ending_.reset();
    tally_ = {};
    moves_ = {};
    team_ = {};
    handover_.reset();
    play_to_turn(nullptr);
}

void TurnGame::play(TurnAction action, Poll poll) {
    moves_.append(static_cast<char>('0' + action));
    if (seat_ == ghost_team_seat) {
        team_.obey(turn(), way_of(action));
    } else {
        bool const presses = action >= button_action;
        inputs_[seat_].obey({.way = way_of(action),
                             .swap = presses && turn().ghost,
                             .lamp = presses && !turn().ghost && level().gear().tool() != nullptr});
    }
    play_to_turn(poll);
}

void TurnGame::reseed(std::uint64_t seed) {
    if (ending_) return;
    for (char const letter : fmt::format("{}{}{}", seed_start, seed, seed_end))
        moves_.append(letter);
    run_.reseed(seed);
    if (recorder_ != nullptr) recorder_->seed = seed;
}

void TurnGame::play_moves(std::string_view moves, Poll poll) {
    for (std::size_t at = 0; at < moves.size(); ++at) {
        if (poll != nullptr && at % between_polls == 0) poll();
        TurnAction const action = moves[at] - '0';
        if (!ending_ && action >= 0 && action < action_count) {
            play(action, poll);
            continue;
        }
        std::uint64_t seed = 0;
        char const* const end = moves.data() + moves.size();
        auto const [after, error] = std::from_chars(moves.data() + at + 1, end, seed);
        if (moves[at] != seed_start || error != std::errc{} || after == end || *after != seed_end)
            throw UserError{fmt::format("move {} does not fit the game", at + 1)};
        reseed(seed);
        at = after - moves.data();
    }
}

Timeline TurnGame::timeline(Poll poll) const {
    if (handover_)
        throw UserError{"a bot is not told how its game began; record it with `sim --record`"};
    Recorder recorder{Timeline{run_.setup()}};
    TurnGame again{recorder.timeline.run(), rules_};
    again.recorder_ = &recorder;
    again.play_to_turn(poll);
    again.play_moves(moves(), poll);
    return std::move(recorder.timeline);
}

Choice TurnGame::viewpoint(int seat) const {
    if (seat == seat_ && !ending_) return turn();
    Life const& life = state().life;
    std::optional<int> const slot = life.ghost_control.slot;
    if (slot && seat != ghost_team_seat && state().is_hunter(seat)) {
        Ghost const& ghost = life.ghost_slots[*slot];
        return {ghost.tile(), ghost.heading, {}, slot};
    }
    Player const& submarine = state().submarine_for(std::max(seat, 0));
    return {submarine.tile(), submarine.heading};
}

bool TurnGame::has_button(int seat) const {
    if (ending_ || seat != seat_ || seat == ghost_team_seat) return false;
    if (turn().ghost) return next_to_steer(state().life).has_value();
    return level().gear().tool() != nullptr && state().life.lamp.step() > 0;
}

std::bitset<action_count> TurnGame::legal_actions() const {
    std::bitset<action_count> actions;
    if (ending_) return actions;
    for (Direction const way : all_directions) actions[index_of(way)] = turn().exits.contains(way);
    // A submarine can also stop at a wall.
    actions[no_way_action] =
        turn().ghost ? turn().exits.empty() : !turn().exits.contains(turn().heading);
    if (!has_button(seat_)) return actions;
    return turn().ghost ? actions.set(button_action + no_way_action)
                        : actions | actions << button_action;
}

PathTable const& TurnGame::paths() const {
    if (!paths_ || &paths_->maze() != &level().lanes(state()))
        paths_ = PathTable::of(state(), level());
    return *paths_;
}

void TurnGame::play_to_turn(Poll poll) {
    // What follows quiet ticks is never quiet.
    bool has_skipped = false;
    for (unsigned round = 1;; ++round) {
        if (state().phase >= Phase::cleared) ending_ = ending_of(run_);
        if (!ending_ && state().tick >= rules_.tick_limit) ending_ = Ending::ticks;
        if (ending_ || find_turn()) return;
        Input const first = input_of(0);
        has_skipped = !has_skipped && skip_quiet_ticks(first);
        if (!has_skipped) play_tick(first);
        is_asked_ = {};
        if (round % between_polls == 0 && poll != nullptr) poll();
    }
}

bool TurnGame::find_turn() {
    if (rules_.side != Side::ghosts) {
        for (int seat = 0; seat < state().seats(); ++seat) {
            if (!is_asked_[seat] && ask(seat)) return true;
        }
    }
    return rules_.side != Side::diver && ask(ghost_team_seat);
}

bool TurnGame::ask(int seat) {
    if (seat == ghost_team_seat) {
        std::optional<Choice> const choice = team_.choice_before_tick(state(), level());
        if (!choice) return false;
        team_turn_ = *choice;
    } else {
        is_asked_[seat] = true;
        if (!inputs_[seat].has_choice(state(), level())) return false;
    }
    seat_ = seat;
    return true;
}

Input TurnGame::input_of(int seat) {
    return rules_.side == Side::ghosts ? pilots_[seat]->next_input(state(), level())
                                       : inputs_[seat].keys(state(), level());
}

bool TurnGame::skip_quiet_ticks(Input const& first) {
    if (rules_.side != Side::diver || recorder_ != nullptr) return false;
    auto const later = std::min<std::int64_t>(inputs_[0].idle_ticks(state(), level()),
                                              rules_.tick_limit - state().tick - 1);
    Ticks const skipped =
        run_.skip_quiet_ticks(first, 1 + std::min(static_cast<Ticks>(later), longest_skip));
    if (skipped > 0) inputs_[0].note_idle_ticks(state(), skipped - 1);
    return skipped > 0;
}

void TurnGame::play_tick(Input first) {
    Input const second = state().seats() > 1 ? input_of(1) : Input{};
    if (rules_.side != Side::diver) first.ghost_orders = team_.orders();
    std::int64_t const score = state().score;
    Events const events = run_.advance(first, second);
    tally_.add(events, state().score - score);
    if (recorder_ != nullptr)
        recorder_->timeline.play(first, second, std::exchange(recorder_->seed, std::nullopt));
}

} // namespace ghostreef
