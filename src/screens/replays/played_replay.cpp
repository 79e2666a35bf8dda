#include "replays/played_replay.hpp"

namespace ghostreef {
namespace {

/// Judged by the work and not by the clock, so that a file opens the same way on every machine.
bool is_brief(Replay const& replay) {
    constexpr std::int64_t most_ticks = 30 * 60 * ticks_per_second;
    // Each maze needs a table of the routes between all its tiles.
    constexpr std::int64_t most_routes = 4'000'000;
    std::int64_t const levels = std::min<std::int64_t>(replay.level - replay.setup.level + 1,
                                                       std::ssize(replay.setup.mode->maps()));
    std::int64_t routes = 0;
    for (int i = 0; i < levels && routes <= most_routes; ++i) {
        std::int64_t const tiles = replay.setup.maze(replay.setup.level + i).walkable_count();
        routes += tiles * tiles;
    }
    return replay.recording.ticks <= most_ticks && routes <= most_routes;
}

} // namespace

std::shared_ptr<PlayedReplay> play_with_log(Replay replay, Path const& file,
                                            TickWatcher const& watch) {
    GameLog log{Timeline{replay.setup}};
    GameNotes notes = replay.notes;
    Timeline timeline =
        play_through(std::move(replay), file, [&](Timeline const& game, Events const& events) {
            log.note(game.run(), events);
            return !watch || watch(game, events);
        });
    return std::make_shared<PlayedReplay>(
        PlayedReplay{std::move(timeline), std::move(log), std::move(notes)});
}

std::shared_ptr<PlayedReplay> play_if_brief(Path const& file,
                                            std::function<Replay(Path const&)> const& load) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 20U;
    std::error_code left_to_the_reader;
    std::uintmax_t const size = std::filesystem::file_size(file, left_to_the_reader);
    if (!left_to_the_reader && size > most_bytes) return nullptr;
    Replay replay = load(file);
    return is_brief(replay) ? play_with_log(std::move(replay), file, {}) : nullptr;
}

} // namespace ghostreef
