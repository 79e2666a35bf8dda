#include "ghostreef/bot/programs.hpp"

#include <utility>

namespace ghostreef {

Programs::Programs(ProgramChoice choice, Seconds bot_patience) : choice_(std::move(choice)) {
    for (int seat = choice_.first_bot_seat; BotCommand const& command : choice_.bots) {
        bots_.at(seat) = std::make_unique<Bot>(command, seat, bot_patience);
        ++seat;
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
}

void Programs::see_off_bots(Seconds patience) {
    for (auto const& bot : bots_) {
        if (bot) bot->see_off(patience);
    }
}

} // namespace ghostreef
