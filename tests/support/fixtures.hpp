#pragma once

#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/packs/pack.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace ghostreef {

/// The checkout's assets and maps, and no user folder.
Folders checkout();

/// Throws with the map's errors if it has any.
Maze maze_from(std::string_view text);
Maze reef_maze();

/// The maze and the rules, `plain` or `quirky`, in `tests/fixtures`.
Maze lagoon_maze();
RuleSet test_rules(std::string_view name);

GameSetup setup_for(Maze maze, std::string_view rules = "plain", int level = 1,
                    std::uint64_t seed = 1);

/// Throws with the dive's error if it is broken.
GameSetup setup_of(PackDive const& dive);

inline ModePtr tour_of(std::vector<Maze> const& mazes) {
    std::vector<Map> maps(mazes.size());
    std::ranges::transform(mazes, maps.begin(), &Maze::map);
    return new_mode(tour_kind, std::move(maps));
}

inline GameSetup seated(GameSetup setup, Seating seating) {
    setup.set_seating(seating);
    return setup;
}

/// The command for the program in `tests/test_bot`. It has no single quote.
std::string test_bot(std::string_view arguments = "");

/// An empty folder that is removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(TemporaryFolder const&) = delete;
    TemporaryFolder& operator=(TemporaryFolder const&) = delete;

    [[nodiscard]] Path const& path() const { return path_; }

    /// Writes a file in it, with any folders on the way, and returns the file's path.
    Path write(Path const& name, std::string_view bytes);

private:
    Path path_;
};

std::string contents_of(Path const& file);

/// A map or a pack that release 2 misread, such as `maps/size-line.txt`.
Path doubtful_file(Path const& name);

} // namespace ghostreef
