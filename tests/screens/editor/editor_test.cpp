#include "desk.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/recovery_copy.hpp"
#include "ghostreef/view/editor/editor_kit.hpp"
#include "ghostreef/view/editor/editor_view.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class Editor : public testing::Test {
protected:
    static constexpr std::string_view head = "// Mine\nghosts: none\n";
    static constexpr std::string_view room = "########\n"
                                             "#      #\n"
                                             "#      #\n"
                                             "#      #\n"
                                             "#P....o#\n"
                                             "########\n";
    static constexpr Rect remark_line{editor_field.x, editor_field.bottom() + 4, 500, 42};
    static constexpr SDL_Scancode up = SDL_SCANCODE_UP;
    static constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
    static constexpr SDL_Scancode left = SDL_SCANCODE_LEFT;
    static constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
    static constexpr SDL_Scancode space = SDL_SCANCODE_SPACE;
    static constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    static constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;

    /// The cursor starts at 1,1.
    void SetUp() override { desk.launch(EditMap{file}); }

    static Point place_of(Tile tile) {
        return editor_field.centre() + Point{32 * tile.x - 112, 32 * tile.y - 80};
    }

    void click(Point at, int button = SDL_BUTTON_LEFT) {
        desk.click(at.x, at.y, button);
        desk.release_mouse(at);
    }

    void drag(Tile from, Tile to, int button = SDL_BUTTON_LEFT) {
        desk.click(place_of(from).x, place_of(from).y, button);
        desk.move_mouse(place_of(to), button);
        desk.release_mouse(place_of(to));
    }

    void take(Tool tool) { click(tool_button(static_cast<int>(tool)).centre()); }
    void control(SDL_Scancode key) { desk.tap({key}, KMOD_LCTRL); }

    std::string saved_grid() {
        control(SDL_SCANCODE_S);
        std::string const text = contents_of(file);
        EXPECT_THAT(text, testing::StartsWith(std::string{head}));
        return text.substr(head.size());
    }

    void expect_one_step_to(std::string const& grid) {
        EXPECT_EQ(saved_grid(), grid);
        control(SDL_SCANCODE_Z);
        EXPECT_EQ(saved_grid(), room);
    }

    void save_as(std::string const& name) {
        desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL | KMOD_LSHIFT);
        desk.type(name);
        desk.tap({enter});
    }

    Desk desk;
    Path file = desk.home.write("pack/mine.txt", std::string{head} + std::string{room});
};

TEST_F(Editor, ACopyIsTurnedAndFlippedBeforeItIsLaid) {
    take(Tool::select);
    drag({4, 4}, {6, 4});
    control(SDL_SCANCODE_C);
    control(SDL_SCANCODE_V);
    desk.tap({SDL_SCANCODE_T, SDL_SCANCODE_V});
    click(place_of({2, 1}));
    expect_one_step_to("########\n# o    #\n# .    #\n# .    #\n#P....o#\n########\n");
}

TEST_F(Editor, DrawsALineByKeysOrMouse) {
    std::string const drawn = "########\n#####  #\n#      #\n#      #\n#P....o#\n########\n";
    desk.tap({SDL_SCANCODE_L, space, down, right, right, right, up, space});
    expect_one_step_to(drawn);
    drag({1, 1}, {4, 1});
    expect_one_step_to(drawn);
    click(place_of({4, 1}));
    click(place_of({1, 1}));
    expect_one_step_to(drawn);
}

TEST_F(Editor, DrawsHollowAndSolidRectanglesAndErasesWithThem) {
    desk.tap({SDL_SCANCODE_3, SDL_SCANCODE_R, space, right, right, down, down, space});
    expect_one_step_to("########\n#...   #\n#. .   #\n#...   #\n#P....o#\n########\n");
    desk.tap({SDL_SCANCODE_R});
    drag({3, 3}, {1, 1});
    expect_one_step_to("########\n#...   #\n#...   #\n#...   #\n#P....o#\n########\n");
    drag({2, 3}, {4, 4}, SDL_BUTTON_RIGHT);
    expect_one_step_to("########\n#      #\n#      #\n#      #\n#P   .o#\n########\n");
}

TEST_F(Editor, PreviewsAShapeAndDropsItOnEscape) {
    Rect const midway = centred_on(place_of({2, 1}), {8, 8});
    Pixels const before = Desk::pixels(midway);
    desk.tap({SDL_SCANCODE_L, space, right, right, right});
    EXPECT_FALSE(Desk::pixels(midway) == before);
    desk.tap({escape});
    EXPECT_TRUE(Desk::pixels(midway) == before);
    EXPECT_EQ(saved_grid(), room);
}

TEST_F(Editor, FloodsByKeysOrMouse) {
    desk.tap({SDL_SCANCODE_5, SDL_SCANCODE_F, space});
    expect_one_step_to("########\n#======#\n#======#\n#======#\n#P....o#\n########\n");
    click(place_of({3, 4}));
    expect_one_step_to("########\n#      #\n#      #\n#      #\n#P====o#\n########\n");
}

TEST_F(Editor, AMirroredFloodSparesTheSubmarine) {
    desk.tap({SDL_SCANCODE_H, SDL_SCANCODE_H, SDL_SCANCODE_5, SDL_SCANCODE_F, space});
    expect_one_step_to("########\n#======#\n#======#\n#======#\n#P....o#\n########\n");
}

TEST_F(Editor, CopiesAndPastesByKeys) {
    desk.tap({SDL_SCANCODE_V, down, down, down, right, right, right, right, space, right, space});
    control(SDL_SCANCODE_C);
    control(SDL_SCANCODE_V);
    desk.tap({up, up, left, left, space});
    expect_one_step_to("########\n#      #\n#   .o #\n#      #\n#P....o#\n########\n");
}

TEST_F(Editor, CutsAndPastesByMouse) {
    take(Tool::select);
    drag({1, 4}, {3, 4});
    click(clipboard_button(1).centre());
    expect_one_step_to("########\n#      #\n#      #\n#      #\n#   ..o#\n########\n");
    take(Tool::brush);
    click(clipboard_button(2).centre());
    drag({2, 1}, {2, 3});
    expect_one_step_to("########\n# P..  #\n#      #\n#      #\n# ....o#\n########\n");
}

TEST_F(Editor, PlacesASecondStartAndPastesItAsTheSecond) {
    desk.tap({SDL_SCANCODE_7, SDL_SCANCODE_7, down, down, down, right, right, right, space});
    EXPECT_THAT(saved_grid(), testing::HasSubstr("#P..P.o#"));
    take(Tool::select);
    drag({4, 4}, {5, 4});
    click(clipboard_button(0).centre());
    click(clipboard_button(2).centre());
    click(place_of({3, 4}));
    EXPECT_THAT(saved_grid(), testing::HasSubstr("#P.P..o#"));
    control(SDL_SCANCODE_Z);
    EXPECT_THAT(saved_grid(), testing::HasSubstr("#P..P.o#"));
}

TEST_F(Editor, LetsGoOfASelectionThatTheMapShrinksFrom) {
    control(SDL_SCANCODE_A);
    click({editor_field.x + 20, 20});
    desk.tap({down, down, enter, up, up, up, left, escape});
    control(SDL_SCANCODE_X);
    EXPECT_EQ(saved_grid(), "#######\n#     #\n#     #\n#     #\n#P....#\n#######\n");
}

TEST_F(Editor, TurnsCurrentsAndPairsWhirlpoolsUnderAHalfTurn) {
    click(symmetry_button(static_cast<int>(Symmetry::half_turn)).centre());
    desk.tap({down, SDL_SCANCODE_U, space, right, SDL_SCANCODE_U, space});
    desk.tap({SDL_SCANCODE_T, up, space, down, right, space});
    EXPECT_EQ(saved_grid(), "########\n#      #\n#>v@   #\n#   @^<#\n#P... o#\n########\n");
}

TEST_F(Editor, HasEveryTileInItsPalette) {
    std::string cells;
    for (TileTraits const& brush : tile_traits) {
        if (brush.cell != Cell::second_player) cells += static_cast<char>(brush.cell);
    }
    EXPECT_THAT(cells, testing::UnorderedElementsAreArray(cell_characters()));
    desk.tap({SDL_SCANCODE_K, space, right, SDL_SCANCODE_G, space, right, SDL_SCANCODE_N, space,
              right, SDL_SCANCODE_T, SDL_SCANCODE_T, space});
    EXPECT_THAT(saved_grid(), testing::HasSubstr("#K|!&  #"));
}

TEST_F(Editor, SetsTheKeysOfTheMapAndKeepsThemInTheRecoveryCopy) {
    desk.tap({escape, down, down, enter, down, down, enter});
    desk.type("Mind the eel");
    desk.tap({enter, down, right, escape});
    desk.tap({escape, down, down, down, enter, right, down, left, down, enter});
    desk.type("90");
    desk.tap({enter, down, right, right});
    desk.wait(3 * ticks_per_second);
    TemporaryFolder const crashed;
    desk.copy_files_to(crashed.path());
    control(SDL_SCANCODE_S);

    Map const map = load_map(file).maze.map;
    EXPECT_THAT(contents_of(file), testing::StartsWith("// Mine\n"));
    EXPECT_EQ(map.note, "Mind the eel");
    EXPECT_EQ(map.water, Water::shallows);
    EXPECT_EQ(map.goal, (Goal{Goal::Kind::survive, 55}));
    EXPECT_EQ(map.air, 90);
    EXPECT_EQ(map.light, 2);
    RecoveryCopy copy{{desk.folders.shipped, crashed.path()}};
    EXPECT_TRUE(copy.adopt({}).value_or(Drawing{}).map == map);
}

TEST_F(Editor, LinesUpGhostsOfTheRulesInPlayWithRepeatsUpToEight) {
    desk.terminate();
    RuleSet const rules = test_rules("quirky");
    desk.launch(EditMap{.file = file, .rules = rules});
    desk.tap({SDL_SCANCODE_8, space, escape, down, down, down, enter, up, up, enter});
    desk.tap({down, down, right, right, right, left, up});
    for (int i = 0; i < max_ghosts; ++i) desk.tap({right});
    desk.tap({escape});
    control(SDL_SCANCODE_S);
    GhostIds wanted(2, rules.values->cast[1].id);
    wanted.resize(max_ghosts, rules.values->cast[0].id);
    EXPECT_EQ(load_map(file).maze.map.ghosts, wanted);
}

TEST_F(Editor, SavesAsAnotherFileBesideItsOwnAndGoesOnThere) {
    std::string const original = contents_of(file);
    Path const copy = file.parent_path() / "Second dive.txt";
    save_as("Second dive");
    EXPECT_EQ(contents_of(copy), original);
    desk.tap({space});
    control(SDL_SCANCODE_S);
    EXPECT_THAT(contents_of(copy), testing::HasSubstr("##     #"));
    EXPECT_EQ(contents_of(file), original);
}

TEST_F(Editor, SaveAsReplacesAFileOnlyWhenToldToAndStaysInItsFolder) {
    Path const other = desk.home.write("pack/other.txt", deadly_map);
    save_as("other.txt");
    desk.tap({enter, escape});
    EXPECT_EQ(contents_of(other), deadly_map);
    save_as("../out");
    desk.tap({enter, escape});
    EXPECT_FALSE(std::filesystem::exists(desk.home.path() / "out.txt"));
    save_as("other");
    desk.tap({down, enter});
    EXPECT_EQ(contents_of(other), contents_of(file));
}

TEST_F(Editor, SaveAsHasItsKeysInTheMenuToo) {
    desk.tap({escape});
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL | KMOD_LSHIFT);
    desk.type("twin");
    desk.tap({enter});
    EXPECT_TRUE(exists(file.parent_path() / "twin.txt"));
}

TEST_F(Editor, SaveAsPutsAShippedMapInTheUsersFolder) {
    desk.terminate();
    desk.launch(EditMap{default_map_file(desk.folders)});
    save_as("ours");
    EXPECT_TRUE(load_map(desk.folders.user / "maps/ours.txt").ok());
}

TEST_F(Editor, ShowsThePilotsVerdictUntilTheMapChanges) {
    Pixels const map = Desk::pixels(editor_field);
    Pixels const ready = Desk::pixels(remark_line);
    desk.tap({SDL_SCANCODE_O});
    EXPECT_FALSE(Desk::pixels(editor_field) == map);
    desk.tap({enter});
    desk.wait(8);
    EXPECT_TRUE(Desk::pixels(editor_field) == map);
    EXPECT_FALSE(Desk::pixels(remark_line) == ready);
    desk.tap({space});
    EXPECT_TRUE(Desk::pixels(remark_line) == ready);
    EXPECT_TRUE(std::filesystem::is_empty(desk.folders.user));
}

PilotVerdict verdict_of_pilot(GameSetup const& setup) {
    Desk desk;
    std::optional<PilotVerdict> verdict;
    desk.launch(TryWithPilot{setup, [&](PilotVerdict given) { verdict = given; }});
    desk.tap({SDL_SCANCODE_RETURN});
    for (int i = 0; i < 20 && !verdict; ++i) desk.wait(4);
    return verdict.value_or(PilotVerdict{});
}

TEST(PilotTrial, ReportsTheTickAtWhichThePilotClearsTheLevel) {
    GameSetup const setup = setup_for(maze_from("ghosts: none\n########\n#..P...#\n########\n"));
    GameRun run{setup};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, setup.seed);
    while (run.state().phase != Phase::cleared)
        run.advance(pilot->next_input(run.state(), run.level()));

    PilotVerdict const verdict = verdict_of_pilot(setup);
    EXPECT_EQ(verdict.end, PilotVerdict::End::won);
    EXPECT_EQ(verdict.ticks, run.state().tick);
    EXPECT_EQ(verdict.lives_lost, 0);
}

TEST(PilotTrial, ReportsALoss) {
    GameSetup const setup =
        setup_for(maze_from("air: 1\nghosts: none\n#######################\n"
                            "#P                   .#\n#######################\n"));
    PilotVerdict const verdict = verdict_of_pilot(setup);
    EXPECT_EQ(verdict.end, PilotVerdict::End::lost);
    EXPECT_EQ(verdict.lives_lost, setup.rules.values->lives);
}

TEST_F(Editor, FitsAToolAndFittingsThatTheTrialsThenHave) {
    desk.keeps_layout = true;
    desk.tap({escape, down, down, down, enter, down, down, down, right, enter, right});
    EXPECT_THAT(desk.words(), testing::HasSubstr("Turns near ghosts back"));
    desk.tap({escape, down, enter, right, down, enter, up, left, down, enter, escape, escape});
    control(SDL_SCANCODE_S);
    EXPECT_EQ(contents_of(file),
              std::string{head} + "lamp: ink\nfittings: keel magnet\n" + std::string{room});

    desk.tap({SDL_SCANCODE_O, enter});
    desk.wait(20);
    EXPECT_THAT(desk.words(), testing::HasSubstr("The pilot won"));

    desk.tap({escape, down, down, down, enter, down, down, down, left, left});
    desk.tap({down, enter, down, down, enter, escape});
    EXPECT_EQ(saved_grid(), room);
}

} // namespace
} // namespace ghostreef
