#pragma once

#include "echoes/makers_times.hpp"
#include "ghostreef/platform/controls.hpp"
#include "ghostreef/screens/host.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "input/seat_assignments.hpp"
#include "saving/game_saver.hpp"
#include "widgets/notices.hpp"

namespace ghostreef {

/// What the next game is to be. It is remembered while the window is open.
struct Choices {
    Path map;
    RuleSet rules;
    int level = 1;
};

/// All that outlives a screen: the devices, the player's files and what screens hand on.
struct Context {
    Context(Folders where, Host around);

    /// Takes in files that came from elsewhere.
    void refresh_files();

    Folders folders;
    Host host;
    Notices notices;
    Window window{stage_size};
    Canvas canvas{window.renderer(), folders.assets()};
    Controls controls{window};
    Mixer mixer;
    Preferences preferences{folders, notices.complainer(), window, canvas, controls, mixer};
    ScoreBook scores{folders, notices.complainer()};
    PuzzleProgress progress{folders, notices.complainer()};
    DiveProgress dives{folders, notices.complainer()};
    DescentProgress descents{folders, notices.complainer()};
    TimeTables times{folders, notices.complainer()};
    GameSaver saver{folders, scores, dives, descents, times, preferences, notices};
    MakersTimes makers{folders, notices.complainer()};
    Choices choices;
    SeatAssignments assignments;
    Grid<Cell> clipboard; ///< What was last copied in the editor.
    int refreshes = 0;    ///< A screen that keeps what it has read reads it again when this rises.
};

} // namespace ghostreef
