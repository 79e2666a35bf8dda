#include "ghostreef/base/text.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(DecodeText, GivesUtf8WithPlainLineEndsAndSpaces) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBFé\r\n\r€\u00A0\u2007\u202F\n"), "é\n\n€   \n");
    EXPECT_EQ(decode_text("\xD0\xE8\xF4\ré\xE2\x82"), "\uFFFD\uFFFD\uFFFD\né\uFFFD");
}

} // namespace
} // namespace ghostreef
