#include "ghostreef/store/profile/daily_dive.hpp"

#include "ghostreef/store/rules/rules_file.hpp"

#include <ctime>

namespace ghostreef {

Date today() {
    std::time_t const now = std::time(nullptr);
    std::tm const local = *std::localtime(&now);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

GameSetup daily_dive(Date date, Folders const& folders) {
    return {daily_mode(date), load_rules(default_rules, folders), 1, daily_seed(date)};
}

} // namespace ghostreef
