#include "report.hpp"

#include "ghostreef/game/hash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ghostreef {
namespace {

constexpr std::string_view table_row = "{:>8} {:>10} {:>6} {:>6} {:>9}  {:<10} {}\n";
constexpr std::chrono::milliseconds progress_interval{500};

} // namespace

Report::Report(Form form)
    : form_(form), has_terminal_(isatty(fileno(stderr)) != 0),
      next_progress_(std::chrono::steady_clock::now() + progress_interval) {
    if (form_ == Form::table)
        fmt::print(table_row, "seed", "score", "level", "lives", "ticks", "end", "hash");
}

void Report::add(int game, GameResult const& result) {
    std::scoped_lock const lock{mutex_};
    clear_progress();
    waiting_.emplace(game, result);
    while (auto const next = waiting_.extract(static_cast<int>(scores_.size())))
        print(next.mapped());
}

void Report::show_progress(int game, int games, State const& state) {
    if (!has_terminal_ || form_ == Form::nothing) return;
    std::scoped_lock const lock{mutex_};
    auto const now = std::chrono::steady_clock::now();
    if (now < next_progress_) return;
    next_progress_ = now + progress_interval;
    clear_progress();
    std::string const line = fmt::format("game {} of {}: level {}, score {}, tick {}", game + 1,
                                         games, state.level, state.score, state.tick);
    progress_length_ = line.size();
    fmt::print(stderr, "{}", line);
}

void Report::summarise() {
    if (form_ != Form::table) return;
    std::ranges::sort(scores_);
    std::size_t const games = scores_.size();
    fmt::print("\n{} game{}: lowest score {}, median {}, highest {}\n", games,
               games == 1 ? "" : "s", scores_.front(),
               (scores_[(games - 1) / 2] + scores_[games / 2]) / 2, scores_.back());
}

void Report::print(GameResult const& result) {
    State const& state = result.state;
    scores_.push_back(state.score);
    if (form_ == Form::json) fmt::print("{}\n", result_json(result));
    if (form_ == Form::table) {
        fmt::print(table_row, result.seed, state.score, state.level, state.lives, state.tick,
                   name_of(result.ending), hash_of(state));
    }
    std::fflush(stdout);
}

void Report::clear_progress() {
    if (progress_length_ > 0) fmt::print(stderr, "\r{:{}}\r", "", progress_length_);
    progress_length_ = 0;
}

} // namespace ghostreef
