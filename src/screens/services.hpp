#pragma once

#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "saving/game_saver.hpp"
#include "screens.hpp"
#include "widgets/notices.hpp"

namespace ghostreef {

/// Owns all that outlives a screen, and hands each new screen its share. No screen sees this.
struct Services {
    explicit Services(Folders where);

    /// Null for a request that opens no screen.
    ScreenPtr make_screen(Request request);

    /// Plays a map, watches a replay, or lists a pack and shows its chart.
    [[nodiscard]] Request open_file(Path const& file);

    Folders folders;
    Notices notices;
    Window window{stage_size};
    Canvas canvas{window.renderer(), folders.assets()};
    Controls controls{window};
    Mixer mixer;
    Preferences preferences{folders, notices.complainer(), window, canvas, controls, mixer};
    ScoreBook scores{folders, notices.complainer()};
    PuzzleProgress progress{folders, notices.complainer()};
    DiveProgress dives{folders, notices.complainer()};
    GameSaver saver{folders, scores, dives, preferences, notices};
    Choices choices;
    SeatAssignments assignments;
    Grid<Cell> clipboard; ///< What was last copied in the editor.

private:
    ScreenPtr chart_for(ShowChart const& show);
    ScreenPtr game_for(ContinueGame& game);
    ScreenPtr editor_for(EditMap const& edit);
    ScreenPtr legend_for(AskLegend ask);
    Request open_pack_at(Path const& path);
};

} // namespace ghostreef
