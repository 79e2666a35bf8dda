#include "ghostreef/bot/bot_pipes.hpp"

#include <fmt/format.h>

#include <windows.h>

#include <array>
#include <filesystem>
#include <future>
#include <system_error>
#include <utility>

namespace ghostreef {
namespace {

std::wstring widened(std::string const& text) {
    return std::filesystem::path{std::u8string{text.begin(), text.end()}}.wstring();
}

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

void check(bool has_worked) {
    if (!has_worked)
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

/// One read or write at a time, on a thread: these pipes and a console cannot be polled.
class Transfer {
public:
    explicit Transfer(HANDLE stream) : stream_(stream) {}
    ~Transfer() { cancel(); }
    Transfer(Transfer const&) = delete;
    Transfer& operator=(Transfer const&) = delete;

    [[nodiscard]] bool is_idle() const { return !count_.valid(); }

    /// `move` is `ReadFile` or `WriteFile`.
    template <class Move>
    void start(Move move, std::string buffer) {
        buffer_ = std::move(buffer);
        count_ = std::async(std::launch::async, [this, move] {
            auto const size = static_cast<DWORD>(buffer_.size());
            DWORD count = 0;
            return move(stream_, buffer_.data(), size, &count, nullptr) ? count : DWORD{};
        });
    }

    /// The bytes that were moved, which are empty if the stream is closed. None until it is done.
    std::optional<std::string> result_within(Seconds patience) {
        if (count_.wait_for(patience) != std::future_status::ready) return std::nullopt;
        return buffer_.substr(0, count_.get());
    }

    void cancel() {
        // Again and again, since the thread may not have begun.
        while (!is_idle() && !result_within(Seconds{0.001})) CancelIoEx(stream_, nullptr);
    }

private:
    HANDLE stream_;
    std::string buffer_;
    std::future<DWORD> count_;
};

class Streams : public BotPipes {
public:
    Streams(HANDLE to_bot, HANDLE from_bot) : writing_(to_bot), reading_(from_bot) {}

    bool send(Seconds patience) override {
        if (writing_.is_idle()) writing_.start(WriteFile, unsent);
        std::optional<std::string> const sent = writing_.result_within(patience);
        if (sent) unsent.erase(0, sent->size());
        return !sent || !sent->empty();
    }

    bool receive(Seconds patience) override {
        if (reading_.is_idle()) reading_.start(ReadFile, std::string(portion, '\0'));
        std::optional<std::string> const bytes = reading_.result_within(patience);
        if (bytes) received += *bytes;
        return !bytes || !bytes->empty();
    }

protected:
    void stop_sending() { writing_.cancel(); }

private:
    Transfer writing_;
    Transfer reading_;
};

struct Pipe {
    Pipe() {
        HANDLE read_end = nullptr;
        HANDLE write_end = nullptr;
        check(CreatePipe(&read_end, &write_end, nullptr, 1 << 16) != 0);
        reading.reset(read_end);
        writing.reset(write_end);
    }

    Handle reading;
    Handle writing;
};

/// Null for a standard stream that this program lacks.
Handle inheritable_copy(HANDLE handle) {
    HANDLE copy = nullptr;
    HANDLE const self = GetCurrentProcess();
    if (handle != INVALID_HANDLE_VALUE)
        DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return Handle{copy};
}

/// All that run in it are ended when its handle is closed, as it is however this program ends.
Handle make_job() {
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    check(job != nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits) != 0);
    return job;
}

Handle start_in(HANDLE job, std::wstring line, HANDLE input, HANDLE output) {
    std::array const copies{inheritable_copy(input), inheritable_copy(output),
                            inheritable_copy(GetStdHandle(STD_ERROR_HANDLE))};
    std::array handles{copies[0].get(), copies[1].get(), copies[2].get()};
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = handles[0];
    startup.StartupInfo.hStdOutput = handles[1];
    startup.StartupInfo.hStdError = handles[2];

    // Without the list it would also inherit the pipes of a bot that starts at the same time.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) != 0);
    std::unique_ptr<void, void (*)(void*)> const list{
        startup.lpAttributeList, [](void* attributes) {
            DeleteProcThreadAttributeList(static_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes));
        }};
    check(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    handles.data(), (handles[2] ? 3 : 2) * sizeof(HANDLE), nullptr,
                                    nullptr) != 0);

    // It waits until it is in the job, so that no child of its own starts outside.
    DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    // With no console of ours to share, it would open one.
    if (GetConsoleOutputCP() == 0) flags |= CREATE_NO_WINDOW;
    PROCESS_INFORMATION started{};
    check(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                         &startup.StartupInfo, &started) != 0);
    Handle process{started.hProcess};
    Handle const thread{started.hThread};
    if (AssignProcessToJobObject(job, process.get()) == 0) {
        auto const error = static_cast<int>(GetLastError());
        TerminateProcess(process.get(), EXIT_FAILURE);
        throw std::system_error{error, std::system_category()};
    }
    ResumeThread(thread.get());
    return process;
}

/// The first base of `ChildPipes`, so that the pipes outlive its transfers.
struct PipePair {
    Pipe input;
    Pipe output;
};

class ChildPipes final : PipePair, public Streams {
public:
    explicit ChildPipes(std::vector<std::string> const& words)
        : Streams{input.writing.get(), output.reading.get()},
          process_(start_in(job_.get(), widened(windows_command_line(words)), input.reading.get(),
                            output.writing.get())) {
        // The reading end of its input stays open here too, so that an exit is seen as one.
        output.writing.reset();
    }

    void hang_up() override {
        stop_sending();
        input.writing.reset();
    }

    std::optional<Wording> exit_within(Seconds patience) override {
        auto const wait = std::chrono::ceil<std::chrono::duration<DWORD, std::milli>>(patience);
        if (WaitForSingleObject(process_.get(), wait.count()) != WAIT_OBJECT_0) return std::nullopt;
        DWORD status = 0;
        GetExitCodeProcess(process_.get(), &status);
        // The codes of crashes are known in hexadecimal.
        return tr_both("it exited with status {}",
                       status > 0xffff ? fmt::format("{:#x}", status) : std::to_string(status));
    }

private:
    Handle job_ = make_job();
    Handle process_;
};

} // namespace

std::unique_ptr<BotPipes> pipes_to_program(std::vector<std::string> const& words) {
    return std::make_unique<ChildPipes>(words);
}

std::unique_ptr<BotPipes> pipes_to_own_streams() {
    return std::make_unique<Streams>(GetStdHandle(STD_OUTPUT_HANDLE),
                                     GetStdHandle(STD_INPUT_HANDLE));
}

} // namespace ghostreef
