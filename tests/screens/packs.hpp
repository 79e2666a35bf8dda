#pragma once

#include "desk.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// Left alone, the player clears it before the ghost arrives. Each `variant` is another dive.
std::string easy_dive(int variant = 0);

/// Long enough for an easy dive to be won, and for its result to come up.
inline constexpr int ticks_to_win = 400;

/// A desk with a folder pack in the user's maps.
class PackDesk : public Desk {
public:
    /// The maps are named 1.txt, 2.txt and so on.
    explicit PackDesk(std::vector<std::string> const& maps, std::string const& manifest = "");

    void save(std::string const& file, std::string const& text);

    /// Puts its cards away with a key that steers as the submarine is heading anyway.
    void set_off();

    /// Of each dive, as they are on disk.
    [[nodiscard]] std::vector<int> stars() const;
    [[nodiscard]] DiveProgress progress() const;

    Path pack = folders.user / "maps" / "cove";
};

} // namespace ghostreef
