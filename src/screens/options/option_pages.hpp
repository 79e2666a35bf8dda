#pragma once

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/screens/next.hpp"
#include "preferences.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace ghostreef {

enum class OptionPage : std::uint8_t { general, eyes, hands };

// Translators: the pages of Options, each on a tab of about ten letters.
inline constexpr std::array option_page_names{phrase("General"), phrase("Eyes"), phrase("Hands")};

/// Where the dead zone stands among the rows of its page.
inline constexpr int dead_zone_row = 3;

std::vector<MenuItem> rows_of(OptionPage page, Preferences& preferences);

/// What `Settings::language` can be: the system's first.
std::vector<std::string> language_choices();

/// Its place among those. One that does not ship counts as the system's.
int chosen_language(Settings const& settings);
std::string language_choice_name(std::string const& code);

} // namespace ghostreef
