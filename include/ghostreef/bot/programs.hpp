#pragma once

#include "ghostreef/bot/bot.hpp"
#include "ghostreef/session/key_script.hpp"
#include "ghostreef/session/session.hpp"

#include <array>
#include <memory>
#include <span>

namespace ghostreef {

/// What is to play wherever no person does.
struct ProgramChoice {
    std::vector<BotCommand> bots{}; ///< They fill the seats from `first_bot_seat` on.
    int first_bot_seat = 0;
    std::array<PilotName, most_seats> pilots{PilotName::none,
                                             PilotName::none}; ///< By seat, where no bot sits.
    std::span<KeyStroke const> script{}; ///< It outranks the pilots while it presses a key.
    std::optional<BotCommand> ghost_bot{};

    // For a replay, which may be passed on. A command can be private, so each bot is only "bot".
    [[nodiscard]] std::string diver_name(int seats) const;
    [[nodiscard]] std::string ghost_team_name() const { return ghost_bot ? "bot" : ""; }
};

/// The bot, or else the pilot and the script, of each seat, and any ghost bot.
class Programs {
public:
    Programs(ProgramChoice choice, SetupWriter write_setup, Seconds bot_patience);

    /// Gives every seat of a game that has just begun to its program.
    void join(Session& session);

    /// For a seat that no script steers. The same name again changes nothing.
    void change_pilot(int seat, PilotName name, std::uint64_t seed);

    [[nodiscard]] InputSource& source(int seat) const;
    [[nodiscard]] bool is_bot(int seat) const { return bots_[seat] != nullptr; }
    [[nodiscard]] Pilot const& pilot(int seat) const { return pilots_[seat]->pilot(); }

    // As `Bot` has them, for all.
    void start_bots();
    void see_off_bots(Seconds patience);

private:
    ProgramChoice choice_;
    std::array<std::unique_ptr<Bot>, most_seats> bots_;
    std::unique_ptr<Bot> ghost_bot_;
    std::array<std::unique_ptr<PilotInput>, most_seats> pilots_;
    std::array<std::unique_ptr<KeyScript>, most_seats> scripts_;
};

} // namespace ghostreef
