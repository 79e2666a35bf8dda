#include "commands/commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "options/named_files.hpp"
#include "verdict.hpp"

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
    std::optional<std::string> pack;
};

/// Throws a `UserError` unless it is of one of the pack's dives, on that dive's seed.
void check_of_pack(Verdict const& verdict, Pack const& pack) {
    GameSetup played = verdict.game.run().setup();
    std::string cause = "its map, rules, level and lives are those of none of its dives";
    if (played.dive() == nullptr) cause = "it is a game of free play";
    played.set_seating(Seating::alone);
    for (int number = 1; number <= std::ssize(pack.dives) && played.dive() != nullptr; ++number) {
        std::optional<GameSetup> const& dive = pack.dives[number - 1].setup;
        if (!dive) continue;
        if (dive_id(*dive) == dive_id(played)) {
            if (dive->seed == played.seed) return;
            cause = fmt::format("it has the seed {}, and dive {} has {}", played.seed, number,
                                dive->seed);
        } else if (std::ranges::count(earlier_dive_ids(*dive), dive_id(played)) > 0) {
            cause = fmt::format("it is of an earlier version of dive {}", number);
        }
    }
    throw UserError{
        fmt::format("{} is no dive of '{}' as it is: {}", verdict.file, pack.name, cause)};
}

/// A bad file does not keep the others from being checked.
ExitStatus verify_files(ReplayOptions const& options, Folders const& folders) {
    bool const is_several = options.files.size() > 1;
    std::string heading = table_heading() + (is_several ? "              file\n" : "\n");
    ExitStatus status = ExitStatus::done;
    std::optional<Pack> pack;
    if (options.pack)
        pack = load_pack_for_play(find_pack(*options.pack, folders), folders, print_warning);
    for (std::string const& name : options.files) {
        try {
            Verdict const verdict = verify_file(path_from_utf8(name));
            if (pack) check_of_pack(verdict, *pack);
            if (options.json) {
                write_output(json_line(verdict_object(verdict, folders)) + '\n');
            } else {
                write_output(std::exchange(heading, "") + table_line(verdict.result()) +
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
    replay.text({"--pack", "Refuse it unless it is of a dive of this pack as it is", "PACK"},
                options.pack);
    replay.refuses("--pack needs --verify",
                   [&] { return options.pack && !options.verify && !options.json; });
}

} // namespace ghostreef
