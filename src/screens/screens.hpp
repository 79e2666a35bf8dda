#pragma once

#include "context.hpp"
#include "screen.hpp"

#include <memory>

namespace ghostreef {

class ForeignGrid;

using ScreenPtr = std::unique_ptr<Screen>;

// Every screen is a class in a file of its own. These are made straight from their request.
ScreenPtr screen_for(Ask ask, Context& context);
ScreenPtr screen_for(AskText ask, Context& context);
ScreenPtr screen_for(Work work, Context& context);
ScreenPtr screen_for(ShowTimes request, Context& context);
ScreenPtr screen_for(Join request, Context& context);
ScreenPtr screen_for(ShowHelp const& request, Context& context);
ScreenPtr screen_for(ShowNewGame request, Context& context);
ScreenPtr screen_for(ShowDescent request, Context& context);
ScreenPtr screen_for(ShowDailies request, Context& context);
ScreenPtr screen_for(ShowFittings request, Context& context);
ScreenPtr screen_for(ShowAscent request, Context& context);
ScreenPtr screen_for(ShowMaps request, Context& context);
ScreenPtr screen_for(ShowScores const& request, Context& context);
ScreenPtr screen_for(ChooseMap request, Context& context);
ScreenPtr screen_for(PlayGame request, Context& context);
ScreenPtr screen_for(PlayDive request, Context& context);
ScreenPtr screen_for(PlayPuzzle request, Context& context);
ScreenPtr screen_for(ShowBuilding request, Context& context);
ScreenPtr screen_for(ShowEnding const& request, Context& context);
ScreenPtr screen_for(ShowPacks request, Context& context);
ScreenPtr screen_for(ShowChart const& request, Context& context);
ScreenPtr screen_for(TryWithPilot request, Context& context);
ScreenPtr screen_for(EditPack const& request, Context& context);

// Between these, `Services` chooses.
enum class ReplayUse : std::uint8_t { watch, go_on };
ScreenPtr make_title(Context& context);
ScreenPtr make_options(Context& context);
ScreenPtr make_key_options(Context& context);
ScreenPtr make_saved_games(Context& context);
ScreenPtr make_bottles(Context& context);
ScreenPtr make_files(Context& context);
ScreenPtr make_puzzle_picker(Context& context);
ScreenPtr make_continued_game(PlayedReplay saved, Context& context);
ScreenPtr make_replay(PlayedReplay played, Context& context);
ScreenPtr make_replay_loading(Path file, ReplayUse use, Context& context);
ScreenPtr make_editor(EditMap const& request, Context& context);
ScreenPtr make_legend(AskLegend request, ForeignGrid grid, Context& context);

} // namespace ghostreef
