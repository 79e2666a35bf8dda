#include "program.hpp"

namespace ghostreef {
namespace {

using Writing = Program;

TEST_F(Writing, NoCommandReplacesAFileOfAnotherKind) {
    std::string const map = "#####\n#P..#\n#####\n";
    for (std::string const name : {"mine.txt", "mine.png", "mine.replay"}) {
        folder.write(name, map);
        for (std::string const command :
             {"sim --ticks 9 --record ", "render reef -o ", "generate -o "}) {
            expect_refusal(command + name, 1, name + " exists and is not");
            EXPECT_EQ(file(name), map);
        }
    }
}

#ifndef _WIN32 // There the usual folder is the real user's, whatever `HOME` says.
TEST_F(Writing, AnEmptyOrRelativeDataHomeMeansTheUsualFolder) {
    folder.write(".local/share/ghostreef/maps/cove.txt", "#####\n#P..#\n#####\n");
    program = "env";
    for (std::string const value : {"", "relative"}) {
        EXPECT_EQ(
            run("XDG_DATA_HOME=" + value + " '" + built_program().string() + "' sim cove --ticks 1")
                .status,
            0);
    }
    EXPECT_FALSE(exists(folder.path() / "relative"));
}
#endif

} // namespace
} // namespace ghostreef
