#pragma once

#include "context.hpp"
#include "screen.hpp"

#include <optional>
#include <string>

namespace ghostreef {

// None of these closes a screen. They throw a `UserError`.

/// Puts a bottle on the clipboard, and offers a long one as a file too. Without a `sender` it is
/// from the player, who is asked for a name the first time.
Next copy_as_bottle(Replay const& game, std::optional<std::string> const& sender, Context& context);
Next copy_as_bottle(Map const& map, Context& context);

/// Of the ten seconds before the game's present tick.
Next save_clip(Timeline const& game, Context& context);

// For a host that downloads.
Next download_map(Map const& map, Context& context);
MenuItem replay_download_item(Replay const& game, Context& context);

/// For a dialog that stays open. Each is also chosen by Ctrl and a letter.
MenuItem copying_item(std::function<Next()> const& copy);
MenuItem clip_item(std::function<Next()> const& save);

} // namespace ghostreef
