#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <optional>

namespace ghostreef {

constexpr bool is_seated(Ghost const& ghost) {
    return ghost.house_state == HouseState::waiting || ghost.house_state == HouseState::called;
}

/// Whether a flare is so nearly spent that the frightened give warning.
bool fright_is_ending(State const& state, Level const& level);

/// After a death the ghosts linger, to show who did it. After the last dot they have burst.
int ghost_alpha(State const& state);

/// One that is recovering does so steadily if flashing is reduced, or would be too fast.
GhostState shown_state(State const& state, Level const& level, Ghost const& ghost,
                       DisplayOptions display_options);

/// How one ghost in play looks from tick to tick: its turns, its bends and its changes of state.
class GhostFigure {
public:
    void jump_to(Ghost const& ghost);
    void follow(State const& state, Level const& level, Ghost const& ghost);

    /// Nothing for the moment between its burst and the school that swims home.
    [[nodiscard]] std::optional<Sprite> sprite(State const& state, Level const& level,
                                               Ghost const& ghost,
                                               DisplayOptions display_options) const;

    /// The fish that swirl in around a ghost that has just formed again.
    [[nodiscard]] std::optional<Sprite> gathering(Color color) const;

private:
    enum class Form : std::uint8_t { plain, roused, afraid, school };

    /// Longer than any change takes, and further than any body reaches.
    static constexpr int long_ago = 10'000;

    static Form form_of(State const& state, Level const& level, Ghost const& ghost);
    void steer(State const& state, Level const& level, Ghost const& ghost);
    [[nodiscard]] Direction facing(Ghost const& ghost) const;
    void slither(Sprite& sprite) const;
    void swell(Pose& pose, Character const& character) const;

    Bearing bearing_;
    Actor last_;
    bool backs_away_ = false;
    int tail_tilt_ = 0; ///< As it was before the last corner.
    Units past_corner_ = long_ago;
    std::optional<Form> form_;
    Ticks form_age_ = long_ago;
    Ticks since_school_ = long_ago;
};

} // namespace ghostreef
