#pragma once

#include "ghostreef/bot/bot.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "support/fixtures.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <string>
#include <vector>

namespace ghostreef {

using Json = nlohmann::json;

/// The test bot in one seat, with all that it reads and answers.
class Overheard {
public:
    explicit Overheard(int seat = 0, std::string const& manners = "")
        : log_(folder_.write("log", ""), std::ios::binary),
          bot_(BotCommand{"bot", words_for(manners), Seconds{60}}, seat, write_empty_replay) {}

    Bot& bot() { return bot_; }

    Input input(GameRun const& run) {
        while (true) {
            if (std::optional<Input> const input = bot_.poll(run, Seconds{1})) return *input;
        }
    }

    /// Plays a tick of a game for one.
    void play(GameRun& run) { bot_.after_tick(run, run.advance(input(run))); }

    /// Since the last call: lines as objects, and answers as strings.
    std::vector<Json> news() {
        std::vector<Json> lines;
        log_.clear();
        log_.seekg(0, std::ios::cur); // Or Windows would remember the end that it met.
        for (std::string line; std::getline(log_, line);) lines.push_back(Json::parse(line));
        return lines;
    }

    /// Plays a game for one up to its next turn, and returns the news with that.
    std::vector<Json> until_turn(GameRun& run) {
        std::vector<Json> lines;
        while (lines.empty() && !run.is_over()) {
            play(run);
            lines = news();
        }
        return lines;
    }

private:
    [[nodiscard]] std::vector<std::string> words_for(std::string const& manners) const {
        std::vector<std::string> words =
            parse_bot_command(test_bot(manners)).value_or(BotCommand{}).words;
        words.insert(words.end(), {"log", (folder_.path() / "log").string()});
        return words;
    }

    TemporaryFolder folder_;
    std::ifstream log_;
    Bot bot_;
};

} // namespace ghostreef
