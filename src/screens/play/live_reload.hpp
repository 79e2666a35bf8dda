#pragma once

#include "play/live_map.hpp"
#include "play/packed_dive.hpp"
#include "saving/active_game.hpp"

#include <functional>
#include <optional>

namespace ghostreef {

/// Follows the files that the game in play came from, its pack or its map, and starts it anew when
/// they are saved.
class LiveReload {
public:
    LiveReload(ActiveGame& game, std::optional<PackedDive> dive, Folders const& folders)
        : game_(game), dive_(std::move(dive)), map_finder_(folders) {}

    /// None unless it is a dive whose pack is still there.
    [[nodiscard]] std::optional<PackedDive> const& dive() const { return dive_; }

    /// For a new game, or one that has gone on to another map.
    void watch_map();

    /// Calls `reloaded` if it has replaced the game. Returns whether to draw again.
    bool look(std::function<void()> const& reloaded);

    /// What is wrong with the last save, or at first the warnings.
    void draw(Stage const& stage) const;

private:
    ActiveGame& game_;
    std::optional<PackedDive> dive_;
    MapFinder map_finder_;
    LiveMap map_;
};

} // namespace ghostreef
