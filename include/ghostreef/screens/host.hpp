#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/store/io/files.hpp"

#include <functional>
#include <optional>
#include <string>

namespace ghostreef {

/// What the screens need to know of the place where the game runs. The defaults are a desktop's,
/// and a browser's page fills in the rest.
struct Host {
    bool can_quit = true;

    /// The address at which the game is being played, for links.
    std::string site{};

    /// Returns whether the clipboard took the text.
    std::function<bool(std::string const&)> copy = Controls::set_clipboard;

    /// Where the clipboard cannot be read at once. Its text is later opened as a bottle.
    std::function<void()> ask_to_paste{};

    /// Where there is a picker. The file later comes as if it had been dropped.
    std::function<void()> pick_file{};

    /// Where the player cannot reach the game's folder. Hands over a copy of the file, which it
    /// must read before it returns, since the file may then be removed.
    std::function<void(Path const&)> download{};

    /// Where a long frame would freeze a page. Pictures past it are left to the next frame.
    std::optional<Clock::duration> painting_time{};
};

} // namespace ghostreef
