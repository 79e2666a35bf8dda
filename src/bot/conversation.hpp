#pragma once

#include "ghostreef/bot/bot_pipes.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace ghostreef {

/// Says what the bot did wrong.
struct ProtocolError : std::runtime_error {
    explicit ProtocolError(Wording cause)
        : std::runtime_error(cause.english), translated(std::move(cause.translated)) {}

    std::string translated;
};

/// The start of what a bot wrote, fit for a message.
std::string excerpt(std::string_view text);

/// Questions and their one-line answers, against the clock. It holds one question at a time and
/// little more than one answer, whatever the bot does.
class Conversation {
public:
    explicit Conversation(BotCommand const& command);
    ~Conversation();
    Conversation(Conversation const&) = delete;
    Conversation& operator=(Conversation const&) = delete;

    /// Throws `ProtocolError` if the program could not be started.
    void check_started() const;

    /// `level` needs no answer and may be empty. Throws `ProtocolError` if the bot has spoken
    /// unasked.
    void ask(std::string const& level, std::string const& turn);
    [[nodiscard]] bool owes_answer() const { return pipes_->owes_answer; }

    /// Without the blanks round it. None if it has not come yet. Throws `ProtocolError`.
    std::optional<std::string> answer(Seconds patience);

    /// Does not wait. The bot then has the time of an answer to exit, or only a moment if it is at
    /// fault or still thinking.
    void say_last(std::string const& line, bool is_at_fault);

    /// Returns whether it has exited since the last line, or has had its time.
    bool see_off(Seconds patience);

private:
    using Clock = std::chrono::steady_clock;

    bool exchange(Seconds patience);
    bool send_held_back(Seconds patience);
    void send_all();
    [[noreturn]] void refuse_unasked() const;
    std::optional<std::string> take_line();
    void check_time();

    std::shared_ptr<BotPipes> pipes_;
    std::error_code start_error_;
    Seconds limit_;
    bool is_own_streams_;
    bool has_answered_ = false;
    bool is_script_ = false; ///< It writes its answers without reading, so none of them is late.
    std::vector<std::string> held_back_; ///< Parts of the question, the next one last.
    std::optional<Clock::time_point> leaves_by_;
    Seconds waited_{};
    Clock::time_point counted_to_;
};

} // namespace ghostreef
