#pragma once

#include "ghostreef/platform/controls.hpp"

#include <SDL.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ghostreef {

/// The game controllers that are plugged in, by instance id.
class Pads {
public:
    void add(int device_index);
    void remove(int id) { pads_.erase(id); }

    [[nodiscard]] bool empty() const { return pads_.empty(); }
    [[nodiscard]] bool has(int id) const { return pads_.contains(id); }

    /// Takes in a move of the left stick. Returns its direction if that has changed, which is
    /// `Button::none` in the dead zone.
    std::optional<Button> move_stick(SDL_ControllerAxisEvent const& event);

    /// Returns the pads whose stick steered, and now lies in the dead zone.
    std::vector<int> set_dead_zone(int percent);

    [[nodiscard]] std::optional<Stick> furthest_stick() const;

    static Button meaning(int pad_button);
    static std::string label(Button button);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller{
            nullptr, SDL_GameControllerClose};
        int x = 0;
        int y = 0;
        Button stick = Button::none;
    };

    [[nodiscard]] Button direction_of(Pad const& pad) const;

    std::map<int, Pad> pads_;
    int dead_zone_ = 45; ///< In percent.
};

} // namespace ghostreef
