#pragma once

#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

namespace ghostreef {

inline std::string six_toml() {
    return contents_of(checkout().assets() / "rules" / "six.toml");
}

inline std::string six_toml_with(std::string const& old_text, std::string const& new_text) {
    std::string text = six_toml();
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

inline std::string rules_refusal(std::string const& text) {
    try {
        parse_rules(text, "my.toml");
    } catch (UserError const& error) {
        return error.what();
    }
    return "accepted";
}

/// The changed file must be refused for `cause`, at the line of the change.
inline void expect_rules_mistake(std::string const& old_text, std::string const& new_text,
                                 std::string const& cause) {
    std::string const text = six_toml();
    auto const line = 1 + std::ranges::count(text.substr(0, text.find(old_text)), '\n');
    EXPECT_THAT(rules_refusal(six_toml_with(old_text, new_text)),
                testing::AllOf(testing::StartsWith(fmt::format("my.toml:{}:", line)),
                               testing::HasSubstr(cause)));
}

} // namespace ghostreef
