#include "ghostreef/lab/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace ghostreef {
namespace {

/// Enough that two threads seldom write to one line of the cache.
constexpr int games_in_a_piece = 16;

/// With more, it pays to fetch each game while the one before it plays.
constexpr int games_in_the_cache = 2048;

template <class Value>
void prefetch([[maybe_unused]] Value const& value) {
#ifdef __GNUC__
    constexpr std::size_t cache_line = 64;
    for (std::size_t at = 0; at < sizeof(Value); at += cache_line)
        __builtin_prefetch(reinterpret_cast<char const*>(&value) + at);
#endif
}

} // namespace

TurnGame const& start_for(std::span<TurnGame const> starts, std::uint64_t seed) {
    return starts[seed % starts.size()];
}

Rewards take_rewards(TurnGame& game, double death_penalty) {
    Tally const tally = game.take_tally();
    return {static_cast<double>(tally.pearls), static_cast<double>(tally.salvage),
            static_cast<double>(tally.ghosts), 0 - death_penalty * tally.died,
            static_cast<double>(game.ending_bonus())};
}

Batch::Batch(std::vector<TurnGame> starts, Observer observer, Options options)
    : starts_(std::move(starts)), observer_(std::move(observer)), options_(options),
      slots_(options.size, Slot{starts_.front()}),
      team_(options.threads, (options.size + games_in_a_piece - 1) / games_in_a_piece) {}

template <class Work>
void Batch::for_each_game(Poll poll, Work const& work) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds between_polls{50};
    Clock::time_point due = Clock::now() + between_polls;
    team_.run([&](int piece, bool on_callers_thread) {
        int const first = piece * games_in_a_piece;
        for (int index = first; index < std::min(first + games_in_a_piece, options_.size); ++index)
            work(index);
        if (!on_callers_thread || poll == nullptr || Clock::now() < due) return;
        poll();
        due = Clock::now() + between_polls;
    });
}

void Batch::reset(std::span<std::uint64_t const> seeds, std::span<bool const> wanted,
                  std::span<TurnGame const> starts, Results const& out, Poll poll) {
    for_each_game(poll, [&](int index) {
        if (wanted[index]) {
            Slot& slot = slots_[index];
            slot = {start_for(starts, seeds[index]), Random{~seeds[index]}};
            slot.game.restart(seeds[index]);
        }
        report(index, false, out);
    });
}

void Batch::step(std::span<std::int64_t const> actions, Results const& out, Poll poll) {
    auto const is_wrong = [this](std::int64_t action) {
        return action < 0 || action >= options_.actions;
    };
    if (auto const wrong = std::ranges::find_if(actions, is_wrong); wrong != actions.end()) {
        throw std::invalid_argument{
            fmt::format("the action of game {} is {}, but must be from 0 to {}",
                        wrong - actions.begin(), *wrong, options_.actions - 1)};
    }
    for_each_game(poll, [&](int index) {
        if (options_.size > games_in_the_cache && index + 1 < options_.size)
            prefetch(slots_[index + 1]);
        Slot& slot = slots_[index];
        bool const takes_turn = !slot.has_ended;
        if (takes_turn) {
            slot.game.play(static_cast<TurnAction>(actions[index]));
            ++slot.steps;
        } else {
            std::uint64_t const seed = slot.seeds.next() >> 32U;
            slot = {start_for(starts_, seed), slot.seeds};
            slot.game.restart(seed);
        }
        report(index, takes_turn, out);
    });
}

void Batch::report(int index, bool took_turn, Results const& out) {
    Slot& slot = slots_[index];
    TurnGame& game = slot.game;
    State const& state = game.state();
    auto const write_rows = [&](auto* rows, auto const& values) {
        for (std::size_t row = 0; row < values.size(); ++row)
            rows[row * slots_.size() + index] = values[row];
    };
    observer_.write(game, 0, out.observations + index * observer_.bytes());
    std::size_t const actions = options_.actions;
    write_action_mask(game, 0, {out.masks + index * actions, actions});
    write_rows(out.counts,
               std::array<std::int64_t, 4>{game.score(), state.lives, state.level, state.tick});

    auto const [pearls, salvage, ghosts, death, ending] =
        took_turn ? take_rewards(game, options_.death_penalty) : Rewards{};
    write_rows(out.rewards, std::array{pearls, salvage, ghosts, death, ending,
                                       pearls + salvage + ghosts + death + ending});
    bool const is_truncated = game.ending() == Ending::ticks || slot.steps == options_.most_steps;
    bool const is_terminated = game.ending() && game.ending() != Ending::ticks;
    slot.has_ended = is_terminated || is_truncated;
    write_rows(out.flags, std::array{is_terminated, is_truncated, took_turn});
}

} // namespace ghostreef
