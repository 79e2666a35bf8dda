#include "commands/commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "terminal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

struct ReplayOptions {
    std::vector<std::string> files;
    bool verify = false;
    bool json = false;
};

/// A replay that played out as recorded, with all that tells whether its score was won fairly.
struct Verdict {
    std::string file;
    GameResult result;
    GameSetup setup;
    GameNotes notes;
    bool invincible = false;   ///< At any tick.
    bool custom_rules = false; ///< Their values are those of no shipped rules.
};

/// Programs rely on these names.
std::string verdict_json(Verdict const& verdict) {
    GameSetup const& setup = verdict.setup;
    auto const table = table_for(setup);
    OrderedJson object = OrderedJson::parse(result_json(verdict.result));
    object["file"] = verdict.file;
    object["practice"] = verdict.notes.practice;
    object["assisted"] = verdict.notes.assisted;
    object["invincible"] = verdict.invincible;
    object["speed"] = verdict.notes.speed;
    object["junction_assist"] = verdict.notes.junction_assist;
    object["mode"] = setup.mode->kind().name;
    object["start_level"] = setup.level;
    object["rules"] = setup.rules.name;
    object["rules_signature"] = setup.rules.fingerprint;
    object["custom_rules"] = verdict.custom_rules;
    object["map"] = table.course_name;
    object["map_signature"] = table.key.course;
    OrderedJson fields = OrderedJson::object();
    setup.mode->store(fields);
    fields.erase("lives"); // Here that means those that are left.
    object.update(fields);
    return json_line(object);
}

TickWatcher shown_on(ProgressLine& progress, Path const& file) {
    return [&progress, name = shown(file.filename())](Timeline const& game, Events const&) {
        if (game.tick() % 64 == 0 && progress.is_due()) {
            progress.show(fmt::format("{}: {}%, level {}", name, 100 * game.tick() / game.length(),
                                      game.run().state().level));
        }
        return true;
    };
}

Verdict verify_file(Path const& file, Folders const& folders) {
    ProgressLine progress;
    TickWatcher const watch = shown_on(progress, file);
    Replay replay = load_replay(file, watch);
    Verdict verdict{shown(file), {}, replay.setup, replay.notes};
    auto const is_invincible = [](InputChange const& change) { return change.input.invincible; };
    verdict.invincible = std::ranges::any_of(replay.recording.inputs, is_invincible) ||
                         std::ranges::any_of(replay.recording.second_inputs, is_invincible);
    verdict.custom_rules =
        descent_rules().fingerprint != verdict.setup.rules.fingerprint &&
        std::ranges::none_of(shipped_rules, [&](std::string_view name) {
            return load_rules(name, folders).fingerprint == verdict.setup.rules.fingerprint;
        });
    Ending const ending = replay.ending;
    verdict.result = result_of(play_through(std::move(replay), file, watch).run(), ending);
    return verdict;
}

/// A bad file does not keep the others from being checked.
ExitStatus verify_files(ReplayOptions const& options, Folders const& folders) {
    bool const is_several = options.files.size() > 1;
    std::string heading = table_heading() + (is_several ? "              file\n" : "\n");
    ExitStatus status = ExitStatus::done;
    for (std::string const& name : options.files) {
        try {
            Verdict const verdict = verify_file(path_from_utf8(name), folders);
            if (options.json) {
                write_output(verdict_json(verdict) + '\n');
            } else {
                write_output(std::exchange(heading, "") + table_line(verdict.result) +
                             (is_several ? "  " + verdict.file : "") + '\n');
            }
            flush_output();
        } catch (UserError const& error) {
            fmt::print(stderr, "ghostreef: {}\n", error.what());
            status = ExitStatus::bad_input;
        }
    }
    return status;
}

ExitStatus run_replay(ReplayOptions const& options, Folders const& folders) {
    if (options.verify || options.json) return verify_files(options, folders);
    if (options.files.size() > 1) {
        fmt::print(stderr,
                   "ghostreef: give one replay to watch, or add --verify to check several\n");
        return ExitStatus::bad_usage;
    }
    Path const file = path_from_utf8(options.files.front());
    {
        // A damaged file opens no window. Playing it through is left to the window.
        ProgressLine progress;
        load_replay(file, shown_on(progress, file));
    }
    App{folders, {WatchReplay{file}}}.run();
    return ExitStatus::done;
}

} // namespace

void add_replay(Command& parent) {
    Command replay = parent.subcommand("replay", "Watch a recorded game, or check it",
                                       "replay game.replay --verify");
    ReplayOptions& options = replay.runs(run_replay);
    replay.texts(
        {"FILE", "A replay, such as 'sim --record' writes; several can be checked at once"},
        options.files);
    replay.flag({"--verify", "Play it without a window, and print its result"}, options.verify);
    replay.flag({"--json", "The same, as a line of JSON"}, options.json);
}

} // namespace ghostreef
