#pragma once

#include "ghostreef/i18n/tr.hpp"

#include "ghostreef/bot/bot_command.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// The two streams to a bot. This is all that differs between systems, and each has a file for it.
/// No call waits much longer than its `patience`.
class BotPipes {
public:
    BotPipes() = default;
    virtual ~BotPipes() = default;
    BotPipes(BotPipes const&) = delete;
    BotPipes& operator=(BotPipes const&) = delete;

    /// Takes off the front of `unsent` what there was room for. False if the stream is closed.
    virtual bool send(Seconds patience) = 0;

    /// Adds at most `portion` bytes to `received`. False at the end of the stream.
    virtual bool receive(Seconds patience) = 0;

    /// Whether the bot has read all that was sent. None where the system cannot tell.
    virtual std::optional<bool> has_read_within(Seconds /*patience*/) { return std::nullopt; }

    /// Lets the bot read the end of its input.
    virtual void hang_up() {}

    /// Such as "it exited with status 3". None while it runs, or if it is no child of this program.
    virtual std::optional<Wording> exit_within(Seconds /*patience*/) { return std::nullopt; }

    static constexpr std::size_t portion = 512;

    // These belong to the streams, which for `-` outlast a game.
    std::string unsent; ///< Only ever added to at its end.
    std::string received;
    bool owes_answer = false;
};

/// Runs a program, with this one's standard error. It and its descendants are ended with the link,
/// and also if this program is killed. Throws `std::system_error`.
std::unique_ptr<BotPipes> pipes_to_program(std::vector<std::string> const& words);

/// Over this program's standard input and output.
std::unique_ptr<BotPipes> pipes_to_own_streams();

} // namespace ghostreef
