#pragma once

#include "ghostreef/store/io/versioned_file.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "support/fixtures.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {

/// A test with an empty user's folder, which collects what the player would be told.
class UserFolder : public testing::Test {
protected:
    [[nodiscard]] std::string stored(Path const& name) const {
        return contents_of(folders.user / name);
    }
    static auto one_complaint_of(std::string const& words) {
        return testing::ElementsAre(testing::HasSubstr(words));
    }

    TemporaryFolder root;
    Folders folders{checkout().shipped, root.path()};
    std::vector<std::string> complaints;
    Complain complain = [this](std::string const& message) { complaints.push_back(message); };
};

inline Path sample_file(Path const& name) {
    return checkout().shipped / "tests" / "store" / "samples" / name;
}

inline ScoreTable any_table(int level = 1) {
    return {{"course", "rules", level}, "Course", "Rules"};
}

inline Score score_of_game(int game, std::int64_t points) {
    return {fmt::format("{:016x}", game), "Player", points, 1, 100, "2026-01-02"};
}

inline Map tiny_puzzle() {
    return maze_from("#####\n#P E#\n#####\n").map;
}

/// `text` with the first `from` in it replaced.
inline std::string replaced(std::string text, std::string const& from, std::string const& to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace ghostreef
