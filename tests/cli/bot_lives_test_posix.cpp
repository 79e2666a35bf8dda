#include "program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace ghostreef {
namespace {

/// `sim` as a terminal's job. Its standard error ends only once all that inherited it are gone, and
/// a test bot that is left to itself says so there.
class Job {
public:
    Job(Path const& home, std::string const& manners, char const* seconds,
        std::string const& wrapper = "{}") {
        std::string const program = built_program().string();
        std::string const bot = fmt::format(fmt::runtime(wrapper), test_bot(manners));
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe(ends.data()), 0);
        id_ = fork();
        if (id_ == 0) {
            setpgid(0, 0);
            for (int const signal : {SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
            setenv("XDG_DATA_HOME", home.c_str(), 1);
            for (int const stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(ends[1], stream);
            execl(program.c_str(), program.c_str(), "sim", "--games", "2", "--jobs", "2", "--bot",
                  bot.c_str(), "--bot-seconds", seconds, nullptr);
            _exit(EXIT_FAILURE);
        }
        close(ends[1]);
        output_ = ends[0];
    }
    ~Job() {
        close(output_);
        waitpid(id_, nullptr, 0);
    }
    Job(Job const&) = delete;
    Job& operator=(Job const&) = delete;

    /// Without `words`, to its end.
    [[nodiscard]] std::string read_until(std::string const& words = "") const {
        std::string text;
        for (char letter = 0; read(output_, &letter, 1) == 1;) {
            text += letter;
            if (!words.empty() && text.ends_with(words)) break;
        }
        return text;
    }

    void send(int signal) const { kill(-id_, signal); }

private:
    pid_t id_ = 0;
    int output_ = -1;
};

using BotLives = Program;

TEST_F(BotLives, NoneOutlivesItsGameNorDoItsChildren) {
    for (std::string const manners : {"", "linger", "at 2 hang", "at 2 exit", "at 2 flood"}) {
        std::string const output = Job{folder.path(), "child " + manners, "0.5"}.read_until();
        EXPECT_THAT(output, HasSubstr("2 games")) << manners;
        EXPECT_THAT(output, testing::Not(HasSubstr("left running"))) << manners;
    }
}

TEST_F(BotLives, NoneOutlivesAGameThatIsInterruptedOrKilled) {
    for (int const signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
        Job const job{folder.path(), "child at 2 hang", "600"};
        for (int game = 0; game < 2; ++game)
            ASSERT_THAT(job.read_until("hanging\n"), HasSubstr("hanging"));
        job.send(signal);
        EXPECT_EQ(job.read_until(), "") << signal;
    }
}

#ifdef __linux__
TEST_F(BotLives, NoDescendantEscapesByLeavingItsGroupOrItsSession) {
    for (auto const& [manners, wrapper] :
         {std::pair{"runaway at 2 hang", "{}"}, {"at 2 hang", "sh -c 'timeout 60 {}; true'"}}) {
        EXPECT_THAT(Job(folder.path(), manners, "0.5", wrapper).read_until(),
                    testing::Not(HasSubstr("left running")))
            << manners;

        Job const killed{folder.path(), manners, "600", wrapper};
        for (int game = 0; game < 2; ++game)
            ASSERT_THAT(killed.read_until("hanging\n"), HasSubstr("hanging"));
        killed.send(SIGKILL);
        EXPECT_EQ(killed.read_until(), "") << manners;
    }
}
#endif

} // namespace
} // namespace ghostreef
