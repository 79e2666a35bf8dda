#pragma once

#include "input/seat_assignments.hpp"
#include "screen.hpp"

#include <memory>

namespace ghostreef {

class Controls;
class DiveProgress;
class ForeignGrid;
class GameSaver;
class Mixer;
class Notices;
class Preferences;
class PuzzleProgress;
class ScoreBook;
struct Folders;

/// What the next game is to be. It is remembered while the window is open.
struct Choices {
    Path map;
    RuleSet rules;
    int level = 1;
};

// Every screen is a class in a file of its own, and is given only what it uses.

using ScreenPtr = std::unique_ptr<Screen>;

ScreenPtr make_dialog(Ask ask, Mixer& mixer);
ScreenPtr make_text_dialog(AskText ask, Mixer& mixer);
ScreenPtr make_title(Choices const& choices, Folders const& folders, ScoreBook const& scores,
                     DiveProgress const& progress, Mixer& mixer);
ScreenPtr make_join(Join request, SeatAssignments& assignments, Controls const& controls,
                    Mixer& mixer);
ScreenPtr make_help(RuleSet rules, Seating seating, Controls const& controls, Mixer& mixer);
ScreenPtr make_options(Folders const& folders, Preferences& preferences, Controls const& controls,
                       Mixer& mixer);
ScreenPtr make_key_options(Preferences& preferences, Mixer& mixer);
ScreenPtr make_new_game(ShowNewGame request, Choices& choices, Folders const& folders,
                        ScoreBook const& scores, Mixer& mixer);
ScreenPtr make_map_picker(ShowMaps request, Choices& choices, Folders const& folders,
                          ScoreBook const& scores, Mixer& mixer);
ScreenPtr make_scores(ShowScores const& request, Folders const& folders, ScoreBook& scores,
                      Mixer& mixer);
ScreenPtr make_saved_games(Folders const& folders, DiveProgress const& progress, Mixer& mixer);
ScreenPtr make_play(PlayGame request, GameSaver& saver, SeatAssignments const& assignments,
                    Controls const& controls, Mixer& mixer);
ScreenPtr make_play(ContinueGame const& request, GameSaver& saver, SeatAssignments& assignments,
                    Controls const& controls, Mixer& mixer);
ScreenPtr make_play(PlayDive request, GameSaver& saver, SeatAssignments const& assignments,
                    Controls const& controls, Mixer& mixer);
ScreenPtr make_packs(ShowPacks request, Folders const& folders, DiveProgress& progress,
                     Mixer& mixer);
ScreenPtr make_chart(ShowChart const& request, Folders const& folders, DiveProgress const& progress,
                     Mixer& mixer);
ScreenPtr make_ending(ShowEnding const& request, Folders const& folders,
                      DiveProgress const& progress, Mixer& mixer);
ScreenPtr make_replay(WatchReplay const& request, Mixer& mixer);
ScreenPtr make_replay_loading(WatchReplay const& request, Mixer& mixer);
ScreenPtr make_replay_loading(ContinueGame const& request, Mixer& mixer);
ScreenPtr make_editor(EditMap const& request, Choices const& choices, Grid<Cell>& clipboard,
                      Folders const& folders, Controls const& controls, Notices& notices);
ScreenPtr make_legend(AskLegend request, ForeignGrid grid, Choices const& choices,
                      Folders const& folders, Notices& notices, Mixer& mixer);
ScreenPtr make_pilot_trial(TryWithPilot request, Mixer& mixer);
ScreenPtr make_pack_editor(EditPack const& request, Folders const& folders, Mixer& mixer);
ScreenPtr make_map_chooser(ChooseMap request, Mixer& mixer);
ScreenPtr make_puzzle_picker(Folders const& folders, PuzzleProgress const& progress, Mixer& mixer);
ScreenPtr make_puzzle(PlayPuzzle request, PuzzleProgress& progress, Mixer& mixer);
ScreenPtr make_building(ShowBuilding request, Mixer& mixer);

} // namespace ghostreef
