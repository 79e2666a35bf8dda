#pragma once

#include "ghostreef/lab/turn_game.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ghostreef {

// What an agent is shown of a game, from one seat. `docs/make/gym.md` gives each value.

enum class ObservationKind : std::uint8_t { planes, compact, view };
inline constexpr std::array<std::string_view, 3> observation_names{"planes", "compact", "view"};

/// In tiles.
struct Frame {
    int width = 0;
    int height = 0;
};

/// The least that holds every level of these games.
Frame frame_of(std::span<TurnGame const> games);

std::vector<std::string> plane_names();
std::vector<std::string> compact_names();
std::vector<std::string> view_names();

/// Stable-Baselines3's stock network needs 36 at least.
inline constexpr int view_side = 37;

// Each fills all of `out`, which has a value or a plane for each of its names.

/// A smaller maze lies at the top left of the frame, and the rest is wall.
void write_planes(TurnGame const& game, int seat, Frame frame, float* out);
void write_compact(TurnGame const& game, int seat, void* out);
void write_view(TurnGame const& game, int seat, std::uint8_t* out);

/// One kind of observation, at one size.
class Observer {
public:
    Observer(ObservationKind kind, Frame frame);

    [[nodiscard]] ObservationKind kind() const { return kind_; }
    [[nodiscard]] std::vector<std::size_t> const& shape() const { return shape_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Its values are bytes for `view`, and else floats.
    void write(TurnGame const& game, int seat, void* out) const;

private:
    ObservationKind kind_;
    Frame frame_;
    std::vector<std::size_t> shape_;
    std::size_t bytes_;
};

/// 1 for each open exit and for none. Where `out` is long enough, the same with the button.
void write_action_mask(TurnGame const& game, int seat, std::span<std::int8_t> out);

} // namespace ghostreef
