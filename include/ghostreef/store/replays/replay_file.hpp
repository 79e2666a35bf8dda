#pragma once

#include "ghostreef/session/game_result.hpp"
#include "ghostreef/session/timeline.hpp"
#include "ghostreef/store/io/files.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// In characters. A longer name of a diver or a ghost team is stored without its middle.
inline constexpr std::size_t longest_program_name = 200;

/// What is known of a game besides how it played out.
struct GameNotes {
    std::string id; ///< Letters and digits, fit for a file's name.
    bool practice = false;
    bool assisted = false; ///< By practice, a pilot or the ghosts' minds: it sets no high score.
    int speed = 100;       ///< The slowest that it was played at, in percent.
    bool junction_assist = false; ///< At any time. Like a lower speed, it only marks the score.
    // The programs that played, if any. These are only ever shown, never run.
    std::string diver{};
    std::string ghost_team{};

    friend bool operator==(GameNotes const&, GameNotes const&) = default;
};

struct Replay {
    GameSetup setup;
    Recording recording;
    GameNotes notes;
    Ending ending = Ending::ticks;
    std::int64_t score = 0; ///< Of a Hunt, the higher one.
    int level = 1;          ///< The furthest one reached.
};

/// The game up to its present tick.
Replay replay_of(Timeline const& timeline, GameNotes notes);

/// Throws a `UserError` if the course has more maps than a replay may hold.
void check_recordable(GameSetup const& setup);

/// Throws a `UserError` rather than pass a limit of the reader.
std::string write_replay(Replay const& replay);

/// A replay of no ticks, which hands the setup to another program.
std::string write_empty_replay(GameSetup const& setup);

/// Throws a `UserError` with the cause if the file is cut, damaged or from a newer version. A game
/// with a wrong checksum is played, to name the tick at which it differs: for as long as `watch`
/// allows, or else for a moment.
Replay parse_replay(std::string_view bytes, Path const& file);
Replay load_replay(Path const& file, TickWatcher const& watch = {});

/// The replay played to its end, or until `watch` stops it. Throws a `UserError` with the first
/// tick known to differ.
Timeline play_through(Replay replay, Path const& file, TickWatcher const& watch = {});

/// The same, from where the timeline stands.
void play_on(Timeline& timeline, Path const& file, TickWatcher const& watch);

} // namespace ghostreef
