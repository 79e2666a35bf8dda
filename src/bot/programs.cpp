#include "ghostreef/bot/programs.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace ghostreef {

std::string ProgramChoice::diver_name(int seats) const {
    std::vector<std::string_view> names;
    for (int seat = 0; seat < seats; ++seat) {
        if (int const bot = seat - first_bot_seat; bot >= 0 && bot < std::ssize(bots)) {
            names.emplace_back("bot");
        } else if (pilots[seat] != PilotName::none) {
            names.push_back(pilot_names[static_cast<int>(pilots[seat])]);
        }
    }
    return fmt::to_string(fmt::join(names, " + "));
}

Programs::Programs(ProgramChoice choice, SetupWriter write_setup, Seconds bot_patience)
    : choice_(std::move(choice)) {
    for (int seat = choice_.first_bot_seat; BotCommand const& command : choice_.bots) {
        bots_.at(seat) = std::make_unique<Bot>(command, seat, write_setup, bot_patience);
        ++seat;
    }
    if (choice_.ghost_bot) {
        ghost_bot_ =
            std::make_unique<Bot>(*choice_.ghost_bot, ghost_team_seat, write_setup, bot_patience);
    }
}

void Programs::join(Session& session) {
    for (int seat = 0; seat < session.state().seats(); ++seat) {
        pilots_[seat] =
            std::make_unique<PilotInput>(choice_.pilots[seat], session.run().setup().seed, seat);
        if (!choice_.script.empty())
            scripts_[seat] = std::make_unique<KeyScript>(
                std::vector(choice_.script.begin(), choice_.script.end()), seat,
                pilots_[seat].get());
        session.seats[seat] = &source(seat);
    }
    session.ghost_team = ghost_bot_.get();
}

void Programs::change_pilot(int seat, PilotName name, std::uint64_t seed) {
    if (std::exchange(choice_.pilots[seat], name) != name)
        pilots_[seat] = std::make_unique<PilotInput>(name, seed, seat);
}

InputSource& Programs::source(int seat) const {
    if (bots_[seat]) return *bots_[seat];
    if (scripts_[seat]) return *scripts_[seat];
    return *pilots_[seat];
}

void Programs::start_bots() {
    for (auto const& bot : bots_) {
        if (bot) bot->start();
    }
    if (ghost_bot_) ghost_bot_->start();
}

void Programs::see_off_bots(Seconds patience) {
    for (auto const& bot : bots_) {
        if (bot) bot->see_off(patience);
    }
    if (ghost_bot_) ghost_bot_->see_off(patience);
}

} // namespace ghostreef
