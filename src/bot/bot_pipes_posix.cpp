#include "ghostreef/bot/bot_pipes.hpp"

#include "guarded_process_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <thread>

namespace ghostreef {
namespace {

/// A quick bot answers within this, and waking a sleeping core would double the time of its turn.
constexpr Seconds wakeful_wait{0.0002};

bool is_ready(int descriptor, short event, Seconds patience) {
    pollfd wanted{descriptor, event, 0};
    auto const sleepy_at = std::chrono::steady_clock::now() + std::min(patience, wakeful_wait);
    while (std::chrono::steady_clock::now() < sleepy_at) {
        if (poll(&wanted, 1, 0) > 0) return true;
        std::this_thread::yield(); // The bot may be waiting for this very core.
    }
    auto const milliseconds = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
    return poll(&wanted, 1, static_cast<int>(milliseconds)) > 0;
}

bool may_try_again() {
    return errno == EINTR || errno == EAGAIN;
}

bool read_some(int descriptor, std::string& bytes, Seconds patience) {
    if (!is_ready(descriptor, POLLIN, patience)) return true;
    std::array<char, BotPipes::portion> buffer{};
    ssize_t const count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), count);
    return count > 0 || (count < 0 && may_try_again());
}

bool write_some(int descriptor, std::string& bytes, std::size_t most) {
    ssize_t const count = write(descriptor, bytes.data(), std::min(bytes.size(), most));
    if (count > 0) bytes.erase(0, count);
    return count >= 0 || may_try_again();
}

/// Whether a pipe has been emptied. There is no call that waits for that.
bool is_emptied(int pipe_end, Seconds patience) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point const start = Clock::now();
    for (int unread = 0; ioctl(pipe_end, FIONREAD, &unread) == 0 && unread > 0;) {
        Seconds const waited = Clock::now() - start;
        if (waited >= patience) return false;
        if (waited < wakeful_wait) {
            std::this_thread::yield();
        } else {
            std::this_thread::sleep_for(wakeful_wait);
        }
    }
    return true;
}

class ChildPipes final : public BotPipes {
public:
    explicit ChildPipes(std::vector<std::string> const& words) : bot_(words) {
        fcntl(bot_.input.writing, F_SETFL, O_NONBLOCK);
    }

    bool send(Seconds patience) override {
        bool const is_open = write_some(bot_.input.writing, unsent, unsent.size());
        if (is_open && !unsent.empty()) is_ready(bot_.input.writing, POLLOUT, patience);
        return is_open;
    }

    bool receive(Seconds patience) override {
        return read_some(bot_.output.reading, received, patience);
    }

    std::optional<bool> has_read_within(Seconds patience) override {
        return is_emptied(bot_.input.reading, patience);
    }

    void hang_up() override { Pipe::shut(bot_.input.writing); }

    std::optional<Wording> exit_within(Seconds patience) override {
        std::optional<ProcessEnd> const end = bot_.end_within(patience);
        if (!end) return std::nullopt;
        if (!end->by_signal) return tr_both("it exited with status {}", end->number);
        return tr_both("it was ended by signal {} ({})", end->number, strsignal(end->number));
    }

private:
    GuardedProcess bot_;
};

class OwnStreams final : public BotPipes {
public:
    OwnStreams() { std::signal(SIGPIPE, SIG_IGN); }

    /// Others may share these streams, so they are left blocking, and given no more than must fit.
    bool send(Seconds patience) override {
        return !is_ready(STDOUT_FILENO, POLLOUT, patience) ||
               write_some(STDOUT_FILENO, unsent, PIPE_BUF);
    }

    bool receive(Seconds patience) override { return read_some(STDIN_FILENO, received, patience); }

    std::optional<bool> has_read_within(Seconds patience) override {
        struct stat stream{};
        if (fstat(STDOUT_FILENO, &stream) != 0 || !S_ISFIFO(stream.st_mode)) return std::nullopt;
        return is_emptied(STDOUT_FILENO, patience);
    }
};

} // namespace

std::unique_ptr<BotPipes> pipes_to_program(std::vector<std::string> const& words) {
    return std::make_unique<ChildPipes>(words);
}

std::unique_ptr<BotPipes> pipes_to_own_streams() {
    return std::make_unique<OwnStreams>();
}

} // namespace ghostreef
