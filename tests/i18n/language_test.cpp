#include "ghostreef/i18n/language.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class Languages : public testing::Test {
protected:
    ~Languages() override { speak(language_of("en")); }
};

std::string best_of(std::vector<std::string> const& locales) {
    return best_language(locales);
}

TEST_F(Languages, ShipWithEnglishFirstAndTheirOwnNames) {
    EXPECT_EQ(language_codes().front(), "en");
    EXPECT_THAT(language_codes(), testing::IsSupersetOf({"es", "vi"}));
    EXPECT_EQ(language_name("en"), "English");
    EXPECT_EQ(language_name("es"), "Español");
    EXPECT_EQ(language_name("vi"), "Tiếng Việt");
}

TEST_F(Languages, FollowTheFirstLocaleThatShips) {
    EXPECT_EQ(best_of({"vi_VN"}), "vi");
    EXPECT_EQ(best_of({"xx_XX", "es_MX", "vi"}), "es");
    EXPECT_EQ(best_of({"en_GB", "vi_VN"}), "en");
    EXPECT_EQ(best_of({"", "C", "est", "pseudo"}), "en");
    EXPECT_EQ(best_of({}), "en");
}

TEST_F(Languages, ChangeAtOnceAndAreEnglishForAnUnknownCode) {
    constexpr Phrase options = phrase("Options");
    speak(language_of("vi"));
    EXPECT_EQ(tr(options), "Tùy chọn");
    speak(language_of("es"));
    EXPECT_EQ(tr(options), "Opciones");
    speak(language_of("../es"));
    EXPECT_EQ(tr(options), "Options");
}

TEST_F(Languages, HaveTheirOwnPluralForms) {
    auto const pearls = [](int count) { return tr_n("{} pearl", "{} pearls", count); };
    speak(language_of("es"));
    EXPECT_EQ(pearls(0), "0 perlas");
    EXPECT_EQ(pearls(1), "1 perla");
    EXPECT_EQ(pearls(1'000'001), "1000001 perlas");
    speak(language_of("vi"));
    EXPECT_EQ(pearls(1), "1 viên ngọc");
    EXPECT_EQ(pearls(2), "2 viên ngọc");
}

TEST_F(Languages, TranslateShippedTextsAndNoOthers) {
    speak(language_of("es"));
    EXPECT_EQ(tr_data("Pearl Trail"), "Rastro de perlas");
    EXPECT_EQ(tr_data("Options"), "Options");
    EXPECT_EQ(tr_data(""), "");
    EXPECT_EQ(tr(Phrase{}), "");
}

} // namespace
} // namespace ghostreef
