#include "packs.hpp"

#include <gtest/gtest.h>

namespace ghostreef {

std::string easy_dive(int variant) {
    std::string const wall(11 + variant, '#');
    return wall + "\n#.P" + std::string(6 + variant, ' ') + "G#\n" + wall + "\n";
}

PackDesk::PackDesk(std::vector<std::string> const& maps, std::string const& manifest) {
    for (std::size_t i = 0; i < maps.size(); ++i) save(std::to_string(i + 1) + ".txt", maps[i]);
    if (!manifest.empty()) save("pack.toml", manifest);
}

void PackDesk::save(std::string const& file, std::string const& text) {
    home.write(pack.lexically_relative(home.path()) / file, text);
}

void PackDesk::set_off() {
    tap({SDL_SCANCODE_LEFT});
}

std::vector<int> PackDesk::stars() const {
    DiveProgress const saved = progress();
    std::vector<int> counts;
    for (PackDive const& dive : load_pack(pack, folders).dives)
        counts.push_back(dive.setup ? saved.stars(*dive.setup).count() : 0);
    return counts;
}

DiveProgress PackDesk::progress() const {
    return {folders, [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
}

} // namespace ghostreef
