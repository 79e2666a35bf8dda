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

std::shared_ptr<PlayedReplay> unplayed(Replay replay) {
    GameLog log{Timeline{replay.setup}};
    return std::make_shared<PlayedReplay>(
        PlayedReplay{Timeline{std::move(replay.setup), std::move(replay.recording)}, std::move(log),
                     std::move(replay.notes)});
}

bool play_with_log(PlayedReplay& played, Path const& file, TickWatcher const& watch) {
    bool goes_on = true;
    play_on(played.timeline, file, [&](Timeline const& game, Events const& events) {
        played.log.note(game.run(), events);
        goes_on = !watch || watch(game, events);
        return goes_on;
    });
    return goes_on;
}

std::shared_ptr<PlayedReplay> play_if_brief(Path const& file,
                                            std::function<Replay(Path const&)> const& load) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 20U;
    std::error_code left_to_the_reader;
    std::uintmax_t const size = std::filesystem::file_size(file, left_to_the_reader);
    if (!left_to_the_reader && size > most_bytes) return nullptr;
    Replay replay = load(file);
    if (!is_brief(replay)) return nullptr;
    std::shared_ptr<PlayedReplay> played = unplayed(std::move(replay));
    play_with_log(*played, file, {});
    return played;
}

} // namespace ghostreef
