#pragma once

#include "ghostreef/store/maps/map_watch.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <functional>
#include <optional>
#include <string>

namespace ghostreef {

/// Follows the file of the map in play, and shows what is wrong with a broken save.
class LiveMap {
public:
    void watch(std::optional<Path> const& file, std::optional<PlayTerms> const& terms = {});

    /// Calls `reload` if a sound map of the same kind was saved, which may refuse it with a
    /// `UserError`. Returns whether to draw again.
    bool look(bool is_puzzle, std::function<void(Maze)> const& reload);

    /// Warnings show only while the game `is_starting`, so that they cover nothing for long.
    void draw(Stage const& stage, bool is_starting) const;

private:
    std::optional<MapWatch> watch_;
    std::string complaint_;
    std::string warnings_;
};

} // namespace ghostreef
