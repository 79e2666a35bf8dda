#include "conversation.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <algorithm>
#include <system_error>

namespace ghostreef {
namespace {

constexpr std::size_t longest_answer = 200;
constexpr Seconds first_answer_limit{10};

/// The longest single wait, after which the bot is looked at again.
constexpr Seconds moment{0.1};

/// For a bot to exit in, when it is not to be waited for.
constexpr Seconds last_moment{0.2};

/// One object serves all games, since it may have read answers ahead.
std::shared_ptr<BotPipes> own_streams() {
    static std::shared_ptr<BotPipes> const pipes = pipes_to_own_streams();
    return pipes;
}

} // namespace

std::string excerpt(std::string_view text) {
    constexpr std::size_t most = 40;
    std::u32string const letters = to_utf32(printable(text));
    return to_utf8(letters.substr(0, most)) + (letters.size() > most ? "..." : "");
}

Conversation::Conversation(BotCommand const& command)
    : limit_(command.limit), is_own_streams_(command.is_own_streams()) {
    try {
        pipes_ = is_own_streams_ ? own_streams() : pipes_to_program(command.words);
    } catch (std::system_error const& error) {
        start_error_ = error.code();
    }
}

Conversation::~Conversation() {
    see_off(last_moment);
}

void Conversation::check_started() const {
    if (pipes_) return;
    auto const because = [](std::string const& cause) {
        return tr_both("it could not be started: {}", printable(cause));
    };
    throw ProtocolError{
        {because(start_error_.message()).english, because(in_words(start_error_)).translated}};
}

void Conversation::ask(std::string const& level, std::string const& turn) {
    bool const can_tell = !level.empty() && pipes_->has_read_within({}).has_value();
    if (is_own_streams_) {
        if (can_tell && pipes_->receive({}) && !pipes_->received.empty()) is_script_ = true;
    } else if (has_answered_ && !is_script_ && !pipes_->received.empty()) {
        refuse_unasked();
    }

    // A bot that also answers `level` would make every move a turn late. Once it has read the start
    // of the turn it is done with the level, so the turn's line is ended only then.
    if (can_tell && !is_script_) {
        pipes_->unsent += level;
        held_back_ = {"\n", turn.substr(0, turn.size() - 1)};
    } else {
        pipes_->unsent.append(level).append(turn);
    }
    pipes_->owes_answer = true;
    waited_ = {};
    counted_to_ = Clock::now();
}

std::optional<std::string> Conversation::answer(Seconds patience) {
    auto const deadline = Clock::now() + patience;
    for (Seconds left = patience; left > Seconds{}; left = deadline - Clock::now()) {
        bool const has_moved = exchange(std::min(left, moment));
        if (std::optional<std::string> line = take_line()) {
            pipes_->owes_answer = false;
            has_answered_ = true;
            return line;
        }
        // A child of the bot may hold its output open. What it wrote before it ended still counts.
        if (auto const end = has_moved ? std::nullopt : pipes_->exit_within({})) {
            if (!exchange({})) throw ProtocolError{*end};
        } else {
            check_time();
        }
    }
    return std::nullopt;
}

/// Returns whether there is anything new to go on with.
bool Conversation::exchange(Seconds patience) {
    if (std::size_t const before = pipes_->unsent.size(); before > 0) {
        if (!pipes_->send(patience)) throw ProtocolError{tr_both("it closed its input")};
        if (!pipes_->unsent.empty()) return pipes_->unsent.size() < before;
    }
    if (!held_back_.empty()) return send_held_back(patience);
    std::size_t const before = pipes_->received.size();
    if (before > longest_answer || pipes_->received.find('\n') != std::string::npos) return true;
    if (!pipes_->receive(patience))
        throw ProtocolError{pipes_->exit_within(moment).value_or(tr_both("it closed its output"))};
    return pipes_->received.size() > before;
}

bool Conversation::send_held_back(Seconds patience) {
    constexpr Seconds between_looks{0.002};
    bool const has_read = pipes_->has_read_within(std::min(patience, between_looks)) == true;
    bool const is_open = pipes_->receive({});
    if (!pipes_->received.empty()) {
        bool const has_read_level =
            held_back_.size() == 1 || has_read || pipes_->has_read_within(moment) == true;
        if (has_read_level) refuse_unasked();
        is_script_ = true;
    }
    if (is_script_ || !is_open) {
        send_all();
        return true;
    }
    if (!has_read) return false;
    pipes_->unsent += held_back_.back();
    held_back_.pop_back();
    return true;
}

void Conversation::send_all() {
    for (; !held_back_.empty(); held_back_.pop_back()) pipes_->unsent += held_back_.back();
}

void Conversation::refuse_unasked() const {
    std::string_view const said = pipes_->received;
    throw ProtocolError{tr_both(
        "it wrote '{}' when no turn was waiting; answer each 'turn' once, and never 'level'",
        excerpt(said.substr(0, said.find_first_of("\r\n"))))};
}

std::optional<std::string> Conversation::take_line() {
    if (!pipes_->unsent.empty() || !held_back_.empty()) return std::nullopt;
    std::string& received = pipes_->received;
    std::size_t const end = received.find('\n');
    if (std::min(end, received.size()) > longest_answer) {
        throw ProtocolError{
            tr_both("it wrote a line of over {} bytes: '{}'", longest_answer, excerpt(received))};
    }
    if (end == std::string::npos) return std::nullopt;
    std::string line = received.substr(0, end);
    received.erase(0, end + 1);
    constexpr std::string_view blanks = " \t\r";
    line.erase(line.find_last_not_of(blanks) + 1);
    return line.erase(0, line.find_first_not_of(blanks));
}

void Conversation::check_time() {
    // While the game is paused or stopped, nothing is sent or read, which is not the bot's fault.
    Clock::time_point const now = Clock::now();
    waited_ += std::min<Seconds>(now - counted_to_, 2 * moment);
    counted_to_ = now;
    Seconds const limit = has_answered_ ? limit_ : std::max(limit_, first_answer_limit);
    if (waited_ < limit) return;
    if (!pipes_->unsent.empty())
        throw ProtocolError{tr_both("it did not read its input for {:g} s", limit.count())};
    if (!pipes_->received.empty())
        throw ProtocolError{
            tr_both("it gave no answer in {:g} s; an answer must end its line", limit.count())};
    throw ProtocolError{
        has_answered_
            ? tr_both("it gave no answer in {:g} s", limit.count())
            : tr_both("it gave no answer in {:g} s; does it flush its output?", limit.count())};
}

void Conversation::say_last(std::string const& line, bool is_at_fault) {
    if (!pipes_) return;
    Seconds const grace = is_at_fault || pipes_->owes_answer ? last_moment : limit_;
    leaves_by_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(grace);
    send_all();
    pipes_->unsent += line;
    see_off({});
}

bool Conversation::see_off(Seconds patience) {
    if (!leaves_by_) return true;
    Clock::time_point const now = Clock::now();
    auto const deadline = now + std::min<Seconds>(patience, *leaves_by_ - now);
    auto const left = [&] { return std::max<Seconds>(deadline - Clock::now(), {}); };
    bool has_left = false;
    do {
        bool const is_open = pipes_->unsent.empty() || pipes_->send(std::min(left(), moment));
        bool const is_told = !is_open || pipes_->unsent.empty();
        if (is_told) pipes_->hang_up();
        has_left = is_own_streams_ ? is_told
                                   : pipes_->exit_within(is_told ? left() : Seconds{}).has_value();
    } while (!has_left && left() > Seconds{});
    if (has_left || Clock::now() >= *leaves_by_) leaves_by_.reset();
    return !leaves_by_;
}

} // namespace ghostreef
