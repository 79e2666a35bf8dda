#include "output/report.hpp"

#include "ghostreef/game/hash.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr std::string_view table_row = "{:>8} {:>10} {:>6} {:>6} {:>9}  {:<10} {}";

} // namespace

std::string table_heading() {
    return fmt::format(table_row, "seed", "score", "level", "lives", "ticks", "end", "hash");
}

std::string table_line(GameResult const& result) {
    State const& state = result.state;
    auto const [first, second] = hunt_scores(state);
    std::string const score =
        state.has_hunter() ? fmt::format("{}:{}", first, second) : std::to_string(state.score);
    return fmt::format(table_row, result.seed, score, state.level, state.lives, state.tick,
                       name_of(result.ending), hash_of(state));
}

Report::Report(Form form) : form_(form) {
    if (form_ == Form::table) write_output(table_heading() + '\n');
    flush_output();
}

void Report::add(int game, GameResult const& result) {
    std::scoped_lock const lock{mutex_};
    progress_.clear();
    waiting_.emplace(game, result);
    while (auto const next = waiting_.extract(static_cast<int>(scores_.size())))
        print(next.mapped());
}

void Report::show_progress(int game, int games, State const& state) {
    if (form_ == Form::nothing) return;
    std::scoped_lock const lock{mutex_};
    if (!progress_.is_due()) return;
    progress_.show(fmt::format("game {} of {}: level {}, score {}, tick {}", game + 1, games,
                               state.level, state.score, state.tick));
}

void Report::warn(std::string const& message) {
    std::scoped_lock const lock{mutex_};
    progress_.clear();
    fmt::print(stderr, "ghostreef: {}\n", message);
}

void Report::summarise() {
    if (form_ != Form::table) return;
    std::size_t const games = scores_.size();
    if (hunts_won_) {
        write_output(fmt::format("\n{} game{}: seat 1 won {}, seat 2 won {}\n", games,
                                 games == 1 ? "" : "s", hunts_won_->front(), hunts_won_->back()));
        return;
    }
    std::ranges::sort(scores_);
    write_output(fmt::format("\n{} game{}: lowest score {}, median {}, highest {}\n", games,
                             games == 1 ? "" : "s", scores_.front(),
                             (scores_[(games - 1) / 2] + scores_[games / 2]) / 2, scores_.back()));
    if (wins_) write_output(fmt::format("{} won\n", *wins_));
}

void Report::print(GameResult const& result) {
    scores_.push_back(result.state.score);
    if (result.stars) wins_ = wins_.value_or(0) + (result.ending == Ending::won ? 1 : 0);
    if (result.state.has_hunter()) {
        if (!hunts_won_) hunts_won_.emplace();
        if (std::optional<int> const winner = hunt_winner(result.state)) ++(*hunts_won_)[*winner];
    }
    if (form_ == Form::json) write_output(result_json(result) + '\n');
    if (form_ == Form::table) write_output(table_line(result) + '\n');
    flush_output();
}

} // namespace ghostreef
