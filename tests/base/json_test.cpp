#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/json.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

TEST(ParseJson, CountsListedTextsUnlessTheyAreFree) {
    std::string list = "[";
    for (int i = 0; i < 1'000'000; ++i) list += R"("",)";
    list += "0]";
    EXPECT_THROW(parse_json(list), Damaged);
    EXPECT_EQ(parse_json(list, ListedTexts::are_free).size(), 1'000'001U);
}

} // namespace
} // namespace ghostreef
