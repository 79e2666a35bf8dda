#include "ghostreef/store/maps/recovery_copy.hpp"

#include "child_process.hpp"
#include "ghostreef/base/json.hpp"
#include "ghostreef/maze/editing/draft.hpp"
#include "user_folder.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

namespace ghostreef {
namespace {

class Recovery : public UserFolder {
protected:
    [[nodiscard]] std::optional<Drawing> offered(std::optional<Path> const& file = {}) const {
        return RecoveryCopy{folders}.adopt(file);
    }

    Drawing drawing{starter_map(), root.path() / "cove.txt", "signature"};
};

#ifndef _WIN32 // It has no `fork`.
TEST_F(Recovery, OutlivesAKilledProcess) {
    pid_t const child = start_child([&] {
        RecoveryCopy copy{folders};
        copy.keep(drawing);
        return std::raise(SIGKILL) == 0;
    });
    ASSERT_EQ(wait_for_child(child), -SIGKILL);
    EXPECT_TRUE(offered() == drawing);
    EXPECT_TRUE(offered(root.path() / "." / "cove.txt") == drawing);
    EXPECT_FALSE(offered(root.path() / "other.txt"));
}
#endif

TEST_F(Recovery, IsNeverOfferedWhileItIsInUseAndLeavesNothingOnceDiscarded) {
    RecoveryCopy first{folders};
    first.keep(drawing);
    EXPECT_FALSE(offered());
    first.let_go();

    RecoveryCopy second{folders};
    EXPECT_TRUE(second.adopt({}));
    EXPECT_FALSE(offered());
    second.discard();
    EXPECT_TRUE(is_empty(folders.user / "recovery"));
}

TEST_F(Recovery, HoldsEveryKeyAndATopRowThatNoMapFileCould) {
    std::string const golden = contents_of(sample_file("drawing.json"));
    Path const file = root.write("recovery/0123456789abcdef.json", golden);
    RecoveryCopy copy{folders};
    Drawing const read = copy.adopt({}).value_or(drawing);
    EXPECT_EQ(read.map.name, "Cove");
    EXPECT_EQ(read.map.cells.height(), 3);
    copy.keep(read);
    Json const old = parse_json(golden);
    Json const written = parse_json(contents_of(file));
    EXPECT_EQ(written.at("version"), 3);
    for (auto const& member : old.items()) {
        if (member.key() == "version") continue;
        EXPECT_EQ(written.at(member.key()), member.value());
    }
}

TEST_F(Recovery, HoldsTheTilesAndKeysOfVersionTwo) {
    std::string const golden = contents_of(sample_file("drawing-2.json"));
    Path const file = root.write("recovery/0123456789abcdef.json", golden);
    RecoveryCopy copy{folders};
    Drawing const read = copy.adopt({}).value_or(drawing);
    EXPECT_EQ(read.map.goal, (Goal{Goal::Kind::survive, 45}));
    EXPECT_EQ(read.map.water, Water::caves);
    copy.keep(read);
    EXPECT_EQ(contents_of(file), replaced(replaced(golden, R"("version": 2)", R"("version": 3)"),
                                          R"( "light")", " \"lamp\": \"none\",\n \"light\""));
}

TEST_F(Recovery, HoldsTheShaftsAndTheLampOfVersionThree) {
    std::string const golden = contents_of(sample_file("drawing-3.json"));
    Path const file = root.write("recovery/0123456789abcdef.json", golden);
    RecoveryCopy copy{folders};
    Drawing const read = copy.adopt({}).value_or(drawing);
    EXPECT_EQ(read.map.goal, (Goal{Goal::Kind::exit, 45}));
    EXPECT_EQ(read.map.lamp, "flash");
    copy.keep(read);
    EXPECT_EQ(contents_of(file), golden);
}

TEST_F(Recovery, HoldsAToolFittingsAndMarks) {
    drawing.map = maze_from("lamp: ink\nfittings: keel magnet\n######\n#P.MG#\n######\n").map;
    RecoveryCopy{folders}.keep(drawing);
    EXPECT_TRUE(offered() == drawing);
}

TEST_F(Recovery, ADamagedCopyIsLeftAloneAndHidesNoOther) {
    RecoveryCopy{folders}.keep(drawing);
    std::string const golden = contents_of(sample_file("drawing.json"));
    for (std::string const& text : {golden.substr(0, 50), replaced(golden, "#P.o#", "#P"),
                                    replaced(golden, "#P.o#", "#P?o#")}) {
        Path const damaged = root.write("recovery/damaged.json", text);
        EXPECT_TRUE(offered() == drawing);
        EXPECT_EQ(contents_of(damaged), text);
    }
}

} // namespace
} // namespace ghostreef
