#include "verdict.hpp"

#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/profile/scores.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostreef {

OrderedJson verdict_object(Verdict const& verdict, Folders const& folders) {
    GameSetup const& setup = verdict.game.run().setup();
    auto const table = table_for(setup);
    OrderedJson object = OrderedJson::parse(result_json(verdict.result()));
    object["file"] = verdict.file;
    object["practice"] = verdict.notes.practice;
    object["assisted"] = verdict.notes.assisted;
    object["invincible"] = verdict.game.recording().has_invincible();
    object["speed"] = verdict.notes.speed;
    object["junction_assist"] = verdict.notes.junction_assist;
    if (!verdict.notes.diver.empty()) object["diver"] = verdict.notes.diver;
    if (!verdict.notes.ghost_team.empty()) object["ghost_team"] = verdict.notes.ghost_team;
    object["mode"] = setup.mode->kind().name;
    object["start_level"] = setup.level;
    object["rules"] = setup.rules.name;
    object["rules_signature"] = setup.rules.fingerprint;
    object["custom_rules"] = has_custom_rules(setup, folders);
    object["map"] = table.course_name;
    object["map_signature"] = table.key.course;
    OrderedJson fields = OrderedJson::object();
    setup.mode->store(fields);
    fields.erase("lives"); // Here that means those that are left.
    object.update(fields);
    return object;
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

Verdict verify_file(Path const& file) {
    ProgressLine progress;
    TickWatcher const watch = shown_on(progress, file);
    Replay replay = load_replay(file, watch);
    GameNotes notes = replay.notes;
    Ending const ending = replay.ending;
    return {shown(file), play_through(std::move(replay), file, watch), std::move(notes), ending};
}

} // namespace ghostreef
