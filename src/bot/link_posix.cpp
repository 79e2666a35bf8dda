#include "ghostreef/bot/link.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>
#include <tuple>
#include <utility>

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
    std::array<char, Link::portion> buffer{};
    ssize_t const count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), count);
    return count > 0 || (count < 0 && may_try_again());
}

bool write_some(int descriptor, std::string& bytes, std::size_t most) {
    ssize_t const count = write(descriptor, bytes.data(), std::min(bytes.size(), most));
    if (count > 0) bytes.erase(0, count);
    return count >= 0 || may_try_again();
}

/// Held from making pipes to forking, so that no child gets a pipe that an exec would not close.
std::mutex forking;
int highest_pipe_end = STDERR_FILENO;

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
        for (int const end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
            highest_pipe_end = std::max(highest_pipe_end, end);
        }
        reading = ends[0];
        writing = ends[1];
    }
    ~Pipe() {
        shut(reading);
        shut(writing);
    }
    Pipe(Pipe const&) = delete;
    Pipe& operator=(Pipe const&) = delete;

    static void shut(int& end) {
        if (end >= 0) close(std::exchange(end, -1));
    }

    int reading = -1;
    int writing = -1;
};

/// A fork in a session of its own, with all signals blocked. Its whole group is killed with this.
class Child {
public:
    /// Other threads may hold any lock, so `run` must keep to what a signal handler may call.
    template <class Run>
    explicit Child(Run const& run) {
        sigset_t all;
        sigset_t before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        id_ = fork();
        if (id_ == 0) {
            setsid();
            run();
            _exit(EXIT_FAILURE);
        }
        int const error = errno;
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
        if (id_ < 0) throw std::system_error{error, std::generic_category()};
    }
    ~Child() {
        kill(id_, SIGKILL); // It may not have made its group yet.
        kill(-id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
    Child(Child const&) = delete;
    Child& operator=(Child const&) = delete;

    /// It is not reaped here, or its id could be another's by the time its group is killed.
    [[nodiscard]] std::optional<Wording> how_it_ended() const {
        siginfo_t info{};
        if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
            return tr_both("it exited");
        if (info.si_pid == 0) return std::nullopt;
        if (info.si_code == CLD_EXITED) return tr_both("it exited with status {}", info.si_status);
        return tr_both("it was ended by signal {} ({})", info.si_status, strsignal(info.si_status));
    }

private:
    pid_t id_ = 0;
};

/// The lifeline brings the bot's id, and ends when the game does, however that comes about.
void guard_bot(int lifeline) {
    for (int other = 0; other <= highest_pipe_end; ++other) {
        if (other != lifeline) close(other);
    }
    pid_t bot = 0;
    if (read(lifeline, &bot, sizeof bot) != sizeof bot) return;
    char nothing = 0;
    while (read(lifeline, &nothing, 1) > 0) {
    }
    kill(-bot, SIGKILL);
}

class ChildLink final : public Link {
public:
    explicit ChildLink(std::vector<std::string> words)
        : guard_([this] { guard_bot(lifeline_.reading); }) {
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](auto& word) { return word.data(); });
        Pipe failure;
        bot_.emplace([&] {
            become_bot(arguments.data());
            int const error = errno;
            std::ignore = write(failure.writing, &error, sizeof error);
        });
        Pipe::shut(failure.writing);
        int error = 0;
        while (read(failure.reading, &error, sizeof error) < 0 && errno == EINTR) {
        }
        if (error != 0) throw std::system_error{error, std::generic_category()};
        // The reading end of its input stays open here too, so that writing never raises SIGPIPE.
        Pipe::shut(output_.writing);
        fcntl(input_.writing, F_SETFL, O_NONBLOCK);
    }

    bool send(Seconds patience) override {
        bool const is_open = write_some(input_.writing, unsent, unsent.size());
        if (is_open && !unsent.empty()) is_ready(input_.writing, POLLOUT, patience);
        return is_open;
    }

    bool receive(Seconds patience) override {
        return read_some(output_.reading, received, patience);
    }

    void hang_up() override { Pipe::shut(input_.writing); }

    std::optional<Wording> exit_within(Seconds patience) override {
        auto const deadline = std::chrono::steady_clock::now() + patience;
        while (bot_) {
            if (auto end = bot_->how_it_ended()) return end;
            if (std::chrono::steady_clock::now() >= deadline) break;
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        return std::nullopt;
    }

private:
    /// Returns only if it fails.
    void become_bot(char* const* arguments) const {
        pid_t const id = getpid();
        if (write(lifeline_.writing, &id, sizeof id) < 0 ||
            dup2(input_.reading, STDIN_FILENO) < 0 || dup2(output_.writing, STDOUT_FILENO) < 0)
            return;
        for (int const ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_DFL);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execvp(arguments[0], arguments);
    }

    Pipe lifeline_;
    Pipe input_;
    Pipe output_;
    Child guard_;
    std::optional<Child> bot_;
};

class OwnStreams final : public Link {
public:
    OwnStreams() { std::signal(SIGPIPE, SIG_IGN); }

    /// Others may share these streams, so they are left blocking, and given no more than must fit.
    bool send(Seconds patience) override {
        return !is_ready(STDOUT_FILENO, POLLOUT, patience) ||
               write_some(STDOUT_FILENO, unsent, PIPE_BUF);
    }

    bool receive(Seconds patience) override { return read_some(STDIN_FILENO, received, patience); }
};

} // namespace

std::unique_ptr<Link> link_to_program(std::vector<std::string> const& words) {
    std::scoped_lock const lock{forking};
    return std::make_unique<ChildLink>(words);
}

std::unique_ptr<Link> link_to_own_streams() {
    return std::make_unique<OwnStreams>();
}

} // namespace ghostreef
