#include "guarded_process_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <tuple>
#include <utility>

#ifdef __linux__
#include <dirent.h>
#include <sys/prctl.h>
#endif

namespace ghostreef {
namespace {

/// Held from making pipes to forking, so that no child gets a pipe that an exec would not close.
std::mutex forking;
int highest_pipe_end = STDERR_FILENO;

// These are safe after a fork. `program` is a child that leads a session and has not been reaped.
// On Linux no descendant escapes the guard. Elsewhere one does that starts a session of its own.
#ifdef __linux__

/// Returns whether there was one that could be killed. `opendir` would allocate.
bool kill_children() {
    int const processes = open("/proc", O_RDONLY | O_DIRECTORY);
    bool has_killed = false;
    alignas(dirent64) std::array<char, 8192> entries{};
    for (ssize_t size = 0; (size = getdents64(processes, entries.data(), entries.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            auto const* const entry = reinterpret_cast<dirent64 const*>(&entries[at]);
            at += entry->d_reclen;
            auto const id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
            // Only a child can be waited for. One that has ended is reaped here.
            if (id > 0 && waitpid(id, nullptr, WNOHANG) == 0) has_killed |= kill(id, SIGKILL) == 0;
        }
    }
    close(processes);
    return has_killed;
}

void kill_descendants(pid_t program) {
    kill(-program, SIGKILL);
    if (kill(program, SIGKILL) == 0) waitpid(program, nullptr, 0);
    // The children of each that is killed come here in their turn.
    constexpr int most_rounds_in_vain = 2;
    for (int in_vain = 0; in_vain < most_rounds_in_vain && waitpid(-1, nullptr, WNOHANG) >= 0;) {
        if (kill_children()) {
            waitpid(-1, nullptr, 0);
        } else {
            ++in_vain;
        }
    }
}

#else

void kill_descendants(pid_t program) {
    constexpr pid_t highest_id = 99'999; // On macOS and the BSDs.
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    for (pid_t id = 2; id <= highest_id; ++id) {
        if (getsid(id) == program) kill(id, SIGKILL);
    }
    waitpid(program, nullptr, 0);
}

#endif

[[noreturn]] void exit_with_errno(int failure) {
    int const error = errno;
    std::ignore = write(failure, &error, sizeof error);
    _exit(EXIT_FAILURE);
}

/// Waits for a child to end, or for the lifeline, which is the standard input.
bool is_woken_by_child() {
    fd_set lifeline;
    FD_ZERO(&lifeline);
    FD_SET(STDIN_FILENO, &lifeline);
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    return pselect(STDIN_FILENO + 1, &lifeline, nullptr, nullptr, nullptr, &others) < 0 &&
           errno == EINTR;
}

/// Reaps the orphans that have ended, and returns whether the program has. That one is not reaped,
/// or its id could be another's by the time its session is killed.
bool report_end_of(pid_t program) {
    while (true) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == 0)
            return false;
        if (ended.si_pid == program) {
            ProcessEnd const end{ended.si_code != CLD_EXITED, ended.si_status};
            std::ignore = write(STDOUT_FILENO, &end, sizeof end);
            return true;
        }
        waitpid(ended.si_pid, nullptr, 0);
    }
}

} // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
    for (int const end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        highest_pipe_end = std::max(highest_pipe_end, end);
    }
    reading = ends[0];
    writing = ends[1];
}

Pipe::~Pipe() {
    shut(reading);
    shut(writing);
}

void Pipe::shut(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
}

GuardedProcess::GuardedProcess(std::vector<std::string> words) : starting_(forking) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](auto& word) { return word.data(); });
    Pipe failure;

    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    guard_ = fork();
    if (guard_ == 0) guard(arguments.data(), failure.writing);
    int error = guard_ < 0 ? errno : 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);

    for (int* const end : {&failure.writing, &output.writing, &report_.writing}) Pipe::shut(*end);
    while (read(failure.reading, &error, sizeof error) < 0 && errno == EINTR) {
    }
    starting_.unlock();
    if (error == 0) return;
    end_guard();
    throw std::system_error{error, std::generic_category()};
}

GuardedProcess::~GuardedProcess() {
    end_guard();
}

std::optional<ProcessEnd> GuardedProcess::end_within(Seconds patience) {
    pollfd report{report_.reading, POLLIN, 0};
    auto const milliseconds = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
    if (!end_ && poll(&report, 1, static_cast<int>(milliseconds)) > 0) {
        // A guard that reports nothing has been killed itself.
        ProcessEnd end{true, SIGKILL};
        std::ignore = read(report_.reading, &end, sizeof end);
        end_ = end;
    }
    return end_;
}

// Other threads may have held any lock at the fork, so these two keep to what a signal handler may
// call.

void GuardedProcess::guard(char* const* arguments, int failure) const {
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); // Any descendant whose own parent ends becomes its child.
#endif
    std::signal(SIGCHLD, [](int /*signal*/) {}); // It only has to end the wait.
    pid_t const program = fork();
    if (program == 0) become_program(arguments, failure);
    if (program < 0) exit_with_errno(failure);

    // With low numbers, which `pselect` needs.
    dup2(lifeline_.reading, STDIN_FILENO);
    dup2(report_.writing, STDOUT_FILENO);
    for (int other = STDERR_FILENO; other <= highest_pipe_end; ++other) close(other);

    for (bool has_ended = false; is_woken_by_child();)
        has_ended = has_ended || report_end_of(program);
    kill_descendants(program);
    _exit(EXIT_SUCCESS);
}

void GuardedProcess::become_program(char* const* arguments, int failure) const {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // It dies with its guard.
#endif
    if (dup2(input.reading, STDIN_FILENO) >= 0 && dup2(output.writing, STDOUT_FILENO) >= 0) {
        for (int const ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_DFL);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execvp(arguments[0], arguments);
    }
    exit_with_errno(failure);
}

void GuardedProcess::end_guard() const {
    if (guard_ <= 0) return;
    // Closing it might not do, since a guard that is just starting holds a copy.
    std::ignore = write(lifeline_.writing, "", 1);
    while (waitpid(guard_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace ghostreef
