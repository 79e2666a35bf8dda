#pragma once

#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "terminal.hpp"

namespace ghostreef {

/// A game that played out as recorded, with all that tells whether its score was won fairly.
struct Verdict {
    std::string file;
    Timeline game; ///< At its end.
    GameNotes notes;
    Ending ending = Ending::ticks;

    [[nodiscard]] GameResult result() const { return result_of(game.run(), ending); }
};

/// Programs rely on its names.
OrderedJson verdict_object(Verdict const& verdict, Folders const& folders);

TickWatcher shown_on(ProgressLine& progress, Path const& file);

/// Plays a replay through, with a line of progress. Throws a `UserError`.
Verdict verify_file(Path const& file);

} // namespace ghostreef
