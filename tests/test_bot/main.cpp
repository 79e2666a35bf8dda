// A bot that wanders, the same way every time, until it is told to misbehave.
//
//     test_bot [log FILE] [say ANSWER] [child] [runaway] [hang] [script] [answer-level] [linger]
//              [at TURN MISCHIEF] [exact TURN] [echo WORD...]
//
// The log gets each line that it reads, and each answer as a JSON string before it is given.

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace {

/// If nobody ends it, it gives itself away, so that a test fails rather than waits for ever.
[[noreturn]] void hang() {
    std::this_thread::sleep_for(std::chrono::minutes{1});
    std::cerr << "left running\n";
    std::_Exit(EXIT_FAILURE);
}

[[noreturn]] void repeat(std::string const& text) {
    while (std::cout << text) {
    }
    hang();
}

#ifdef _WIN32
constexpr int access_violation = static_cast<int>(0xc0000005);

void crash() {
    std::_Exit(access_violation);
}

void start_hanging_child(bool /*runs_away*/) {
    _spawnl(_P_NOWAIT, _pgmptr, "test_bot", "hang", nullptr);
}
#else
void crash() {
    std::raise(SIGKILL);
}

/// One that runs away is a daemon: an orphan in a session of its own.
void start_hanging_child(bool runs_away) {
    if (fork() != 0) return;
    if (runs_away && (setsid() < 0 || fork() != 0)) _exit(0);
    hang();
}
#endif

void misbehave(std::string const& mischief) {
    if (mischief == "exit") std::exit(3);
    if (mischief == "crash") crash();
    if (mischief == "flood") repeat("spam\n");
    if (mischief == "endless-line") repeat("a");
    if (mischief == "deaf") repeat("left\n");
    if (mischief == "babble") std::cout << "north\x1b[2J\xff\n" << std::flush;
    if (mischief == "stutter") std::cout << "none\n";
    if (mischief == "shout") std::cerr << std::string(1 << 20, '!');
    if (mischief == "dawdle") std::this_thread::sleep_for(std::chrono::milliseconds{300});
    if (mischief == "half-line") std::cout << "up" << std::flush;
    if (mischief == "close") close(fileno(stdout));
    if (mischief == "hang") std::cerr << "hanging\n";
    if (mischief == "hang" || mischief == "half-line" || mischief == "close") hang();
}

/// Mostly one of the turn's exits, and now and then any answer that is allowed.
std::string wander(std::string const& turn, std::minstd_rand& random, bool is_hunter) {
    std::size_t const start = turn.find(R"("exits")");
    std::string const exits = turn.substr(start, turn.find(']', start) - start);
    bool const is_whim = random() % 8 == 0;
    std::vector<std::string> answers;
    for (char const* const way : {"up", "left", "down", "right"}) {
        if (is_whim || exits.find(way) != std::string::npos) answers.emplace_back(way);
    }
    if (is_whim || answers.empty()) answers.emplace_back("none");
    if (is_whim && is_hunter) answers.emplace_back("swap");
    return answers[random() % answers.size()];
}

struct Manners {
    std::ofstream log;
    std::string answer;
    int turn_of_mischief = -1;
    int turn_of_exact = -1;
    std::string mischief;
    bool lingers = false;
    bool answers_level = false;
};

Manners manners_from(std::vector<std::string> const& words) {
    Manners manners;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "log") {
            manners.log.open(*++word, std::ios::app | std::ios::binary);
        } else if (*word == "say") {
            manners.answer = *++word;
        } else if (*word == "at") {
            manners.turn_of_mischief = std::stoi(*++word);
            manners.mischief = *++word;
        } else if (*word == "exact") {
            manners.turn_of_exact = std::stoi(*++word);
        } else if (*word == "linger") {
            manners.lingers = true;
        } else if (*word == "child" || *word == "runaway") {
            start_hanging_child(*word == "runaway");
        } else if (*word == "script") {
            repeat("left\n");
        } else if (*word == "answer-level") {
            manners.answers_level = true;
        } else if (*word == "hang") {
            hang();
        } else if (*word == "echo") {
            while (word + 1 != words.end()) std::cerr << '[' << *++word << ']';
        }
    }
    return manners;
}

} // namespace

int main(int argc, char** argv) {
#ifdef _WIN32
    // Its answers still end in CR LF, as those of most bots on Windows do.
    _setmode(fileno(stderr), _O_BINARY);
#endif
    std::ios::sync_with_stdio(false);
    Manners manners = manners_from({argv + 1, argv + argc});
    std::minstd_rand random;
    int turn = 0;
    bool is_hunter = false;
    for (std::string line; std::getline(std::cin, line);) {
        manners.log << line << '\n' << std::flush;
        if (manners.answers_level && line.starts_with(R"({"type":"level")")) {
            misbehave("dawdle");
            std::cout << "none\n" << std::flush;
        }
        if (line.starts_with(R"({"type":"level")"))
            is_hunter = line.find(R"("role":"hunter")") != std::string::npos;
        if (!line.starts_with(R"({"type":"turn")")) continue;
        if (turn++ == manners.turn_of_mischief) misbehave(manners.mischief);
        std::string answer = manners.answer;
        if (turn == manners.turn_of_exact + 1) answer = "exact";
        if (answer.empty()) answer = wander(line, random, is_hunter);
        manners.log << '"' << answer << "\"\n" << std::flush;
        std::cout << answer << '\n' << std::flush;
    }
    if (manners.lingers) hang();
}
