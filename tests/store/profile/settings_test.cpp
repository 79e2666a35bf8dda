#include "ghostreef/store/profile/settings.hpp"

#include "user_folder.hpp"

namespace ghostreef {
namespace {

class SettingsOnDisk : public UserFolder {
protected:
    SettingsFile open() { return {folders, complain}; }
    Settings read(std::string const& text) {
        complaints.clear();
        root.write("settings.toml", text);
        return open().values();
    }
};

TEST_F(SettingsOnDisk, OfTheFirstReleaseOpenWhole) {
    Settings const expected{40,   40,   70,    true,
                            true, true, "Zoë", {{"up", {"Up", "I"}}, {"pause", {"Space"}}}};
    EXPECT_EQ(read(contents_of(sample_file("settings.toml"))), expected);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(SettingsOnDisk, AChangeLeavesCommentsAndMistypedLines) {
    std::string const file = "# For the living room. Do not lower the zoom!\nzoom = 100   # 150 on "
                             "the TV\nvolume = 40\nsped = 80\n";
    read(file);
    open().change([](Settings& all) { all.zoom = 150; });
    EXPECT_EQ(stored("settings.toml"), replaced(file, "100", "150"));

    read(file + "speed: 70\n");
    open().change([](Settings& all) { all.window_size = {800, 600}; });
    EXPECT_EQ(stored("settings.toml"), file + "speed: 70\nwindow_size = [800, 600]\n");
}

TEST_F(SettingsOnDisk, TheMusicKeepsItsVolumeWhenOnlyTheOtherIsWritten) {
    read("volume = 40\n");
    open().change([](Settings& all) { all.volume = 70; });
    EXPECT_EQ(stored("settings.toml"), "volume = 70\nmusic_volume = 40\n");
}

TEST_F(SettingsOnDisk, KeysComeAndGoUnderTheirComments) {
    read("[keys] # mine\nup = ['I'] # left hand\n");
    open().change([](Settings& all) { all.keys = {{"down", {"K", "S"}}}; });
    EXPECT_EQ(stored("settings.toml"), "[keys] # mine\ndown = [\"K\", \"S\"]\n# left hand\n");
}

Settings with_every_aid() {
    return {.music_volume = 60,
            .keys = {},
            .language = "vi",
            .large_text = true,
            .high_contrast = true,
            .still_water = true,
            .zoom = 250,
            .resume_countdown = true,
            .junction_assist = true,
            .dead_zone = 25};
}

TEST_F(SettingsOnDisk, WithALanguageAndTheAidsOpenWhole) {
    EXPECT_EQ(read(contents_of(sample_file("settings-comfort.toml"))), with_every_aid());
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(SettingsOnDisk, TheAidsOfOneWindowOutlastAChangeInAnother) {
    SettingsFile first = open();
    SettingsFile second = open();
    first.change([](Settings& settings) { settings = with_every_aid(); });
    second.change([](Settings& settings) { settings.speed = 70; });
    Settings both = with_every_aid();
    both.speed = 70;
    EXPECT_EQ(open().values(), both);
}

TEST_F(SettingsOnDisk, WithNoGoodMusicVolumeTheMusicIsAsLoudAsTheEffects) {
    EXPECT_EQ(read("version = 1\nvolume = 0").music_volume, 0);
    EXPECT_EQ(read("music_volume = 80\nvolume = 0").music_volume, 80);
    EXPECT_EQ(read("volume = 20\nmusic_volume = 101").music_volume, 20);
    EXPECT_THAT(complaints, one_complaint_of("line 2: 'music_volume'"));
}

TEST_F(SettingsOnDisk, OfTheFirstReleaseKeepTheirMusicQuietWhenTheEffectsAreTurnedUp) {
    root.write("settings.toml", contents_of(sample_file("settings.toml")));
    open().change([](Settings& settings) { settings.volume = 100; });
    EXPECT_EQ(open().values().volume, 100);
    EXPECT_EQ(open().values().music_volume, 40);
}

TEST_F(SettingsOnDisk, ComeBackAsTheyWereSaved) {
    Settings all{0, 30, 50, true, true, true, R"(a "b" 'c' \ #ễ)", {{"up", {"\\", "'"}}}};
    all.crew_name = "An & Bình";
    root.write("settings.toml", "");
    open().change([&](Settings& settings) { settings = all; });
    EXPECT_EQ(open().values(), all);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(SettingsOnDisk, ABadLineCostsOnlyItselfAndIsNamed) {
    Settings const rest{.speed = 60, .reduced_flashing = true, .keys = {{"up", {"I", "K"}}}};
    for (std::string const line :
         {"volume = 101",       "volume = -1",    "volume = 0.5",
          "volume = \"50\"",    "volume = loud",  "volume = 50%",
          "volume =",           "volume: 50",     "volume = 99999999999999999999",
          "volum = 5",          "fullscreen = 1", "fullscreen = True",
          "name = Ada",         "name = \"Ada",   "name = [\"Ada\",",
          "name = '''",         "speed = 70",     "version = \"1\"",
          "music_volume = -1",  "zoom = 99",      "zoom = 301",
          "zoom = 1.5",         "dead_zone = 9",  "dead_zone = 91",
          "language = 7",       "language = vi",  "large_text = 'yes'",
          "junction_assist = 1"}) {
        SCOPED_TRACE(line);
        EXPECT_EQ(read("speed = 60\r\n" + line +
                       "\r\nreduced_flashing = true\r\n[keys]\r\nup = [\r\n'I',\r\n'K',\r\n]"),
                  rest);
        EXPECT_THAT(complaints, one_complaint_of("line 2: '" + line.substr(0, 4)));
    }
}

TEST_F(SettingsOnDisk, EachBadKeyListIsNamed) {
    EXPECT_THAT(read("[keys]\nup = 'W'\ndown = []\nleft = ['A'\nright = ['D']\npause = [1]").keys,
                testing::ElementsAre(testing::Key("right")));
    EXPECT_EQ(complaints.size(), 4);
}

TEST_F(SettingsOnDisk, AFileThatHoldsNoSettingsIsSetAside) {
    std::string deep;
    for (int i = 0; i < 30'000; ++i) deep += "a.";
    for (std::string const& text :
         {std::string(50, '\0'), deep + "a = 1", '[' + deep + "a]", std::string(100'000, '\n')}) {
        EXPECT_EQ(read(text), Settings{});
        EXPECT_THAT(complaints, one_complaint_of("set aside"));
        EXPECT_EQ(stored("settings.toml.damaged"), text);
        remove(folders.user / "settings.toml.damaged");
    }
}

TEST_F(SettingsOnDisk, OfANewerVersionAreLeftAloneWhateverTheirSyntax) {
    std::string const newer = "version = 2\nvolume = 5 dB\n";
    root.write("settings.toml", newer);
    SettingsFile file = open();
    EXPECT_THAT(complaints, one_complaint_of("newer"));
    file.change([](Settings& settings) { settings.volume = 10; });
    EXPECT_EQ(file.values().volume, 10);
    EXPECT_EQ(stored("settings.toml"), newer);
}

TEST_F(SettingsOnDisk, TwoWindowsKeepEachOthersChangesAndSaveWhatTheyShow) {
    SettingsFile first = open();
    SettingsFile second = open();
    first.change([](Settings& settings) { settings.volume = settings.music_volume = 60; });
    second.change([](Settings& settings) { settings.volume -= 10; });
    EXPECT_EQ(open().values(), (Settings{.volume = 90, .music_volume = 60, .keys = {}}));
}

TEST_F(SettingsOnDisk, AChangeThatCouldNotBeSavedGoesWithTheNext) {
    root.write("settings.toml", "version = 1");
    SettingsFile file = open();
    create_directory(folders.user / "settings.toml.lock");
    file.change([](Settings& settings) { settings.volume = 10; });
    EXPECT_THAT(complaints, one_complaint_of("not saved"));
    remove(folders.user / "settings.toml.lock");
    file.change([](Settings& settings) { settings.speed = 60; });
    EXPECT_EQ(open().values(), (Settings{.volume = 10, .speed = 60, .keys = {}}));
}

} // namespace
} // namespace ghostreef
