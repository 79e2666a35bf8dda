#pragma once

#include "support/fixtures.hpp"

namespace ghostreef {

/// The pack of `docs/make/own-ghost.md`, or one of its files.
inline Path night_watch(Path const& file = {}) {
    Path const pack = checkout().shipped / "tests" / "fixtures" / "night-watch";
    return file.empty() ? pack : pack / file;
}

/// Its rules, with another name for the picture. That stands on line 7.
inline std::string guard_rules(std::string const& picture) {
    std::string text = contents_of(night_watch("guard.toml"));
    constexpr std::string_view usual = "\"guard.png\"";
    return text.replace(text.find(usual), usual.size(), '\'' + picture + '\'');
}

} // namespace ghostreef
