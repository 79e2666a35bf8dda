#pragma once

#include "context.hpp"
#include "ghostreef/screens/race.hpp"

namespace ghostreef {

/// What is played, and where the player has it.
struct RaceTitle {
    std::string name;
    std::string place;
};

RaceTitle title_of(GameSetup const& setup, std::optional<DivePlace> const& place,
                   Folders const& folders);

/// A game's map and result, for the side of a dialog.
SidePicture picture_of(BottledGame const& game, RaceTitle const& title);

MenuItem watching_item(BottledGame const& game, std::optional<std::string> const& sender);

/// What can be done with a bottle that was pasted or dropped. Throws a `UserError` if it is
/// unsound.
Ask opened_bottle_dialog(OpenBottle const& request, Context& context);

} // namespace ghostreef
