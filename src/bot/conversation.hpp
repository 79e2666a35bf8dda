#pragma once

#include "ghostreef/bot/link.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ghostreef {

/// Says what the bot did wrong, in words that follow "it".
class BrokenOff : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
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

    /// Throws `BrokenOff` if the program could not be started.
    void check_started() const;

    void ask(std::string lines);
    [[nodiscard]] bool owes_answer() const { return owes_answer_; }

    /// Without the blanks round it. None if it has not come yet. Throws `BrokenOff`.
    std::optional<std::string> answer(Seconds patience);

    /// Sends what there is room for now, and leaves the rest to `wait_for_exit`.
    void say_last(std::string const& line);
    void wait_for_exit(Seconds patience);

private:
    using Clock = std::chrono::steady_clock;

    bool exchange(Seconds patience);
    std::optional<std::string> take_line();
    void check_time();

    std::shared_ptr<Link> link_;
    std::string start_error_;
    Seconds limit_;
    std::string unsent_;
    bool owes_answer_ = false;
    bool has_answered_ = false;
    bool is_parting_ = false;
    Seconds waited_{};
    Clock::time_point counted_to_;
};

} // namespace ghostreef
