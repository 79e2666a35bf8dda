#include "commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "report.hpp"

namespace ghostreef {
namespace {

struct ReplayOptions {
    std::string file;
    bool verify = false;
    bool json = false;
};

ExitStatus run_replay(ReplayOptions const& options, Folders const& folders) {
    Path const file = path_from_utf8(options.file);
    Replay const replay = load_replay(file);
    Timeline const timeline = play_through(replay, file);
    if (options.verify || options.json) {
        Report{options.json ? Report::Form::json : Report::Form::table}.add(
            0, {replay.setup.seed, timeline.run().state(), replay.ending});
    } else {
        App{folders, {WatchReplay{file}}}.run();
    }
    return ExitStatus::done;
}

} // namespace

void add_replay(Command& parent) {
    Command replay = parent.subcommand("replay", "Watch a recorded game, or check it",
                                       "replay game.replay --verify");
    ReplayOptions& options = replay.runs(run_replay);
    replay.text(required({"FILE", "A replay, such as 'sim --record' writes"}), options.file);
    replay.flag({"--verify", "Play it without a window, and print its result"}, options.verify);
    replay.flag({"--json", "The same, as a line of JSON"}, options.json);
}

} // namespace ghostreef
