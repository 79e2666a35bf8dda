#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

namespace ghostreef {

// A bottle is one line of text with a game or a map in it. `docs/internals/formats.md` has its
// form.

inline constexpr std::string_view bottle_start = "GhostReefV";
inline constexpr std::string_view bottle_ending = ".bottle";
inline constexpr std::size_t longest_chat_message = 2000;

/// Of the text round a bottle, and again of what it holds.
inline constexpr std::size_t most_bottle_bytes = std::size_t{1} << 20U;
inline constexpr int most_bottle_hours = 2;
inline constexpr int longest_sender = 20; ///< In characters.

/// A game that has been played through, so nothing in it is only claimed, but for its notes.
struct BottledGame {
    std::string line;
    std::string name;  ///< The sender's. It may be empty.
    Timeline timeline; ///< At its end.
    GameNotes notes;
    Ending ending = Ending::ticks;
    bool is_shipped_dive = false; ///< In this release or an earlier one.

    [[nodiscard]] GameSetup const& setup() const { return timeline.run().setup(); }
    [[nodiscard]] Replay replay() const;
};

using Bottle = std::variant<BottledGame, Maze>;

// These throw a `UserError` with the cause.

/// The replay must play out as it was recorded.
std::string bottle_of(Replay const& replay, std::string const& name, Folders const& folders);

/// Throws a `UserError` if it needs other rules than the default ones.
std::string bottle_of(Map const& map, Folders const& folders);

/// The one bottle in a text, which may have other words round it and breaks inside it.
Bottle open_bottle(std::string_view text, Folders const& folders);
BottledGame open_bottled_game(std::string_view text, Folders const& folders);

/// As much of a file as `open_bottle` needs.
std::string read_bottle_file(Path const& file);
bool is_bottle_name(Path const& file);

UserError bottle_too_large();

} // namespace ghostreef
