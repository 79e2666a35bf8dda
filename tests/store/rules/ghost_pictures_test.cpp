#include "edited_rules.hpp"
#include "night_watch.hpp"

namespace ghostreef {
namespace {

/// One row of pixels, not compressed. Its checksums are left 0, since stb reads none.
std::string png_row(int width, std::string const& pixel) {
    auto const number = [](std::size_t value) {
        return std::string{'\0', '\0', static_cast<char>(value >> 8U), static_cast<char>(value)};
    };
    auto const chunk = [&](char const* type, std::string const& data) {
        return number(data.size()) + type + data + number(0);
    };
    std::string row(1, '\0');
    for (int x = 0; x < width; ++x) row += pixel;
    auto const low = static_cast<char>(row.size());
    auto const high = static_cast<char>(row.size() >> 8U);
    std::string const block{
        0x78, 1, 1, low, high, static_cast<char>(~low), static_cast<char>(~high)};
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", number(width) + number(1) + std::string{8, 6, 0, 0, 0}) +
           chunk("IDAT", block + row + number(0)) + chunk("IEND", "");
}

class GhostPictures : public testing::Test {
protected:
    RuleSet load(std::string const& name, std::string const& more = "") {
        return load_rules_file(folder.write("rules/my.toml", guard_rules(name) + more));
    }

    void expect_refused(std::string const& name, std::string const& cause) {
        EXPECT_THAT([&] { load(name); },
                    testing::ThrowsMessage<BadRules>(testing::AllOf(
                        testing::HasSubstr("my.toml:7:11:"), testing::HasSubstr(cause))));
    }

    TemporaryFolder folder;
    std::string const red = png_row(256, "\x78\x3C\x1E\x80");
};

TEST_F(GhostPictures, AreDecodedAndGiveALookAndAColour) {
    folder.write("rules/Art/Red.PNG", red);
    Character const guard = load("art\\red.png").values->cast.back();
    ASSERT_TRUE(guard.picture);
    EXPECT_EQ(guard.picture->png, red);
    EXPECT_EQ(guard.picture->width, 256);
    EXPECT_EQ(guard.picture->height, 1);
    EXPECT_THAT(std::span{guard.picture->rgba}.last(4),
                testing::ElementsAre(0x78, 0x3C, 0x1E, 0x80));
    EXPECT_EQ(guard.color, (Rgb{240, 120, 60}));

    Character const own =
        load("art/red.png", "look = 'eel'\ncolor = '#010203'").values->cast.back();
    EXPECT_EQ(own.look, Look::eel);
    EXPECT_EQ(own.color, (Rgb{1, 2, 3}));
}

TEST_F(GhostPictures, ChangeNoFingerprint) {
    folder.write("rules/red.png", red);
    Path const file = folder.write("rules/six.toml",
                                   "based_on = 'six'\n[[ghost]]\nid = 'eel'\npicture = 'red.png'");
    EXPECT_EQ(load_rules_file(file).fingerprint, load_rules("six", checkout()).fingerprint);
}

TEST_F(GhostPictures, ABadOneGetsItsLineAndCause) {
    for (auto const& [bytes, cause] :
         {std::pair<std::string, char const*>{"", "is no PNG"},
          {"\xFF\xD8\xFF\xE0", "is no PNG"},
          {red.substr(0, 20), "is damaged"},
          {red.substr(0, 200), "is damaged"},
          {contents_of(night_watch().parent_path() / "one-pixel-in-5-mib.png"), "is damaged"},
          {red + std::string(max_picture_bytes, ' '), "limit of 1 MiB"},
          {png_row(257, ""), "has 257 x 1 pixels, and the limit is 256 x 256"},
          {png_row(2, {9, 9, 9, 0}), "all transparent"}}) {
        folder.write("rules/guard.png", bytes);
        expect_refused("guard.png", cause);
    }
}

TEST_F(GhostPictures, AMisnamedOneIsPointedOut) {
    folder.write("rules/guard.png.png", red);
    expect_refused("guard.png", "did you mean 'guard.png.png'");
    expect_refused("gaurd.png", "there is no file 'gaurd.png' beside the rules");
    expect_refused("guard.jpg", "must name a PNG file");
    expect_refused("", "must name a PNG file");
    EXPECT_THAT(
        rules_refusal("based_on = 'six'\n[[ghost]]\nid = 'a'\nname = 'A'\npictur = 'a.png'"),
        testing::HasSubstr("meant to be 'picture'"));
}

TEST_F(GhostPictures, NeverComeFromOutsideTheFolder) {
    Path const outside = folder.write("red.png", red);
    expect_refused("../red.png", "leads outside");
    expect_refused(shown(outside), "leads outside");
    std::error_code no_links;
    create_directory_symlink(folder.path(), folder.path() / "rules" / "up", no_links);
    if (!no_links) expect_refused("up/red.png", "'up' is a link");
}

} // namespace
} // namespace ghostreef
