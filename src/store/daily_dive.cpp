#include "ghostreef/store/daily_dive.hpp"

#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"

#include <ctime>

namespace ghostreef {

Date today() {
    std::time_t const now = std::time(nullptr);
    std::tm const local = *std::localtime(&now);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

GameSetup daily_dive(Date date, Folders const& folders) {
    return {.course = endless_course(),
            .rules = load_rules(default_rules, folders),
            .seed = daily_seed(date),
            .daily = date};
}

} // namespace ghostreef
