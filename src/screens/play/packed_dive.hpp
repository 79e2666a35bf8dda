#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "packs/pack_watch.hpp"

#include <functional>
#include <optional>
#include <string>

namespace ghostreef {

/// The place of the dive in play in its pack. It follows the pack's files, and knows what is next.
class PackedDive {
public:
    /// Throws a `UserError` if there is no such dive, or if it is broken.
    PackedDive(PlayDive request, Folders const& folders);

    /// The dive of a saved game, if a listed pack still has it or keeps its stars.
    static std::optional<PackedDive> find(GameSetup const& saved, bool practice,
                                          Folders const& folders);

    [[nodiscard]] PlayGame game() const;
    [[nodiscard]] PackDive const& dive() const { return pack_.dives[request_.index]; }
    [[nodiscard]] ShowChart chart() const {
        return {request_.pack, request_.options, request_.index};
    }

    /// None after the last.
    [[nodiscard]] std::optional<PlayDive> next() const;

    /// Calls `reload` if this dive was changed and is sound. Returns whether to draw again.
    bool look(std::function<void(GameSetup)> const& reload);

    /// What is wrong with the last save, or else while the game `is_starting` the dive's warnings.
    void draw(Stage const& stage, bool is_starting) const;

    /// The par by which the chart will judge the game. An earlier version keeps its own.
    [[nodiscard]] std::optional<int> par_seconds() const {
        return earlier_version_ ? earlier_version_->par_seconds
                                : pack_.dives[request_.index].entry.par_seconds;
    }

private:
    /// Finds this dive again by its map, since others may have come or gone before it.
    [[nodiscard]] std::optional<int> place_in(Pack const& pack) const;

    PlayDive request_;
    Folders folders_;
    PackWatch watch_;
    Pack pack_;
    GameSetup setup_;
    std::optional<DiveTerms> earlier_version_; ///< Of a saved game from before the dive changed.
    std::string complaint_;
};

} // namespace ghostreef
