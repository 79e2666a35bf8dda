#include "ghostreef/base/text.hpp"
#include "ghostreef/store/replays/inputs_file.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/allocations.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

class ReaderLimits : public UserFolder {
protected:
    static std::string error_of(std::function<void()> const& action) {
        try {
            action();
        } catch (UserError const& error) {
            return error.what();
        }
        return "accepted";
    }

    static std::string repeated(std::string_view piece, std::size_t times) {
        std::string text;
        while (times-- > 0) text += piece;
        return text;
    }

    [[nodiscard]] Replay idle_replay(int ticks) const {
        Timeline timeline{setup};
        while (timeline.tick() < ticks) timeline.play({.invincible = true});
        return replay_of(timeline, {"0123456789abcdef"});
    }

    static constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    GameSetup setup = setup_for(maze_from("#######\n#P.o..#\n#.###.#\n#....G#\n#######\n"));
};

TEST_F(ReaderLimits, JsonPastALimitIsRefusedWithIt) {
    for (auto const& pair : std::vector<std::pair<std::string, std::string>>{
             {std::string(2 * mebibyte, '\n'), "it is empty"},
             {std::string(2 * mebibyte, '['), "deeper than the limit of 16"},
             {repeated(R"({"a":)", 17), "deeper than the limit of 16"},
             {std::string(2 * mebibyte, '\n') + "x", "1 MiB between two"},
             {'"' + std::string(9 * mebibyte, 'a'), "8 MiB in one text"},
             {'[' + repeated(R"("",0,0,0,0,0,0,0,0,0,0,)", 100'001), "limit of 1000000 values"}}) {
        EXPECT_THAT(error_of([&] { parse_replay(pair.first, "a"); }),
                    testing::HasSubstr(pair.second));
    }
}

TEST_F(ReaderLimits, AHugeFileIsRefusedUnread) {
    Path const file = root.write("a.replay", "junk");
    resize_file(file, 65 * mebibyte);
    EXPECT_THAT(error_of([&] { load_replay(file); }), testing::HasSubstr("another kind of file"));
    resize_file(file, 1025 * mebibyte);
    EXPECT_THAT(error_of([&] { load_replay(file); }), testing::HasSubstr("limit of 1024 MiB"));
}

TEST_F(ReaderLimits, ARecordingOf35MillionTicksIsReadWithAFewAllocationsForEachText) {
    Replay replay = idle_replay(1);
    Recording& recording = replay.recording;
    recording.ticks = 35'000'000;
    recording.hashes.assign(recording.ticks / ticks_between_hashes, recording.last_hash);
    for (std::int64_t tick = 2; tick < recording.ticks; tick += 350)
        recording.inputs.push_back({tick, {.held = {Direction::up}}});
    std::string const text = write_replay(replay);
    std::int64_t const before = allocations_so_far();
    Replay const read = parse_replay(text, "a");
    EXPECT_LT(allocations_so_far() - before,
              4 * std::ssize(recording.hashes) + 2 * std::ssize(recording.inputs));
    EXPECT_TRUE(read.recording == recording);
}

TEST_F(ReaderLimits, ATourOf2000OfTheLargestMapsIsWithinThemAndOneOf5001IsNotBegun) {
    Maze largest;
    largest.map.cells = Grid<Cell>{max_map_side, max_map_side, Cell::wall};
    setup.mode = tour_of(std::vector(2000, largest));
    EXPECT_NO_THROW(check_recordable(setup));
    setup.mode = tour_of(std::vector(5001, largest));
    EXPECT_THAT(error_of([&] { check_recordable(setup); }), testing::HasSubstr("50000000 tiles"));
}

TEST_F(ReaderLimits, ATourOf2000MapsComesBack) {
    setup.mode = tour_of(std::vector(2000, setup.maze(1)));
    EXPECT_EQ(parse_replay(write_replay(idle_replay(5)), "a").setup.mode->maps().size(), 2000);
}

TEST_F(ReaderLimits, AWatcherSeesEachTickOnceAndCanStopTheGame) {
    std::int64_t seen = 0;
    Timeline const stopped =
        play_through(idle_replay(400), "a", [&](Timeline const& game, Events const& /*events*/) {
            EXPECT_EQ(game.tick(), ++seen);
            return seen < 250;
        });
    EXPECT_EQ(stopped.tick(), 250);
}

TEST_F(ReaderLimits, BlankLinesOfAScriptTakeNoMemory) {
    std::string script = std::string(mebibyte, '\n') + "1 press up";
    std::int64_t const before = allocations_so_far();
    EXPECT_EQ(parse_inputs(std::move(script), {}).size(), 1);
    EXPECT_LT(allocations_so_far() - before, 10);
}

TEST_F(ReaderLimits, AVeryLongLineOfAScriptIsQuotedAroundItsFault) {
    std::string const error = error_of(
        [] { parse_inputs("\n1" + std::string(5000, ',') + "press " + repeated("€", 5000), "k"); });
    EXPECT_EQ(error, "k:2:5008: error: the key must be up, left, down, right or lamp\n" +
                         std::string(114, ',') + "press " + repeated("€", 120) + '\n' +
                         std::string(120, ' ') + '^');
}

TEST_F(ReaderLimits, RulesMayHave1000WaveRowsWithFractionsAndRemarks) {
    std::string rows = "waves = [\n";
    for (int level = 1; level <= 1000; ++level) {
        rows += fmt::format("{{ from_level = {}, seconds = [{}] }}, # It's {}\n", level,
                            repeated("7.5, ", 20), std::string(20, '.'));
    }
    std::string text = setup.rules.text;
    std::size_t const start = text.find("waves = [");
    text.replace(start, text.find("\n]", start) - start, rows);
    setup.rules = parse_rules(text, "long");
    EXPECT_EQ(parse_replay(write_replay(idle_replay(5)), "a").setup.rules.values->waves.size(),
              1000);
}

TEST_F(ReaderLimits, NoQuotingHidesADeepKey) {
    for (char const* const before : {"", "a = '''\n# '''''\n", "a = \"\\\"\"\n", "a = '\\'\n"}) {
        for (char const* const part : {"1.", "\"a,\".", "'#' . "}) {
            EXPECT_THAT(error_of([&] { parse_rules(before + repeated(part, 99) + "a = 1", "r"); }),
                        testing::HasSubstr("limit of 16 parts"));
        }
    }
}

} // namespace
} // namespace ghostreef
