#include "ghostreef/store/bottles/time_tables.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/disk.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace ghostreef {
namespace {

constexpr int times_version = 1;
constexpr std::string_view times_folder = "bottles";

TimeEntry read_time_entry(Json const& object) {
    TimeEntry entry{text_in(object, "bottle"),
                    printable(text_in(object, "name")),
                    flag_in(object, "own"),
                    {.score = number_in(object, "score", 0)},
                    flag_in(object, "assisted"),
                    int_in(object, "speed", 1, 100),
                    flag_in(object, "junction_assist")};
    if (object.contains("ticks")) entry.performance.ticks = number_in(object, "ticks", 0);
    return entry;
}

std::string write_time_table(TimeTable const& table) {
    OrderedJson entries = OrderedJson::array();
    for (TimeEntry const& entry : table.entries) {
        OrderedJson object{{"name", entry.name}, {"own", entry.is_own}};
        if (entry.performance.ticks) object["ticks"] = *entry.performance.ticks;
        object.update({{"score", entry.performance.score},
                       {"assisted", entry.assisted},
                       {"speed", entry.speed},
                       {"junction_assist", entry.junction_assist},
                       {"bottle", entry.bottle}});
        entries.push_back(std::move(object));
    }
    OrderedJson const document{{"version", times_version},
                               {"course_name", table.names.course_name},
                               {"seating", name_of(table.names.seating)},
                               {"mode", table.names.mode},
                               {"subject", table.names.subject},
                               {"entries", entries}};
    return document.dump(1) + '\n';
}

} // namespace

TimeEntry entry_for(BottledGame const& game) {
    return {game.line,
            game.name,
            false,
            performance_of(game.timeline.run()),
            game.notes.assisted,
            game.notes.speed,
            game.notes.junction_assist};
}

TimeEntry const* TimeTable::own() const {
    auto const found = std::ranges::find(entries, true, &TimeEntry::is_own);
    return found == entries.end() ? nullptr : &*found;
}

std::vector<TimeEntry> TimeTable::friends() const {
    std::vector<TimeEntry> listed;
    std::set<std::tuple<std::string, bool, int, bool>> seen;
    for (TimeEntry const& entry : entries) {
        // Two without a name may well be two people.
        if (!entry.is_own &&
            (entry.name.empty() ||
             seen.emplace(entry.name, entry.assisted, entry.speed, entry.junction_assist).second))
            listed.push_back(entry);
    }
    return listed;
}

std::string TimeTables::merged(std::string_view own, std::string_view incoming) {
    Stored both{{{}, {}, {}}};
    both.read(incoming);
    both.added = both.table.entries;
    both.read(own);
    return write_time_table(both.table);
}

TimeTable const& TimeTables::table(GameSetup const& setup) {
    return load(setup).table;
}

std::vector<TimeTable> TimeTables::with_friends() {
    std::vector<std::string> ids;
    for (auto const& [id, stored] : tables_) {
        if (stored.file.is_behind()) ids.push_back(id);
    }
    if (!folders_.user.empty()) {
        for (Path const& file : newest_first(folders_.user / times_folder, ".json")) {
            std::string const id = shown(file.stem());
            if (is_game_id(id) && std::ranges::count(ids, id) == 0) ids.push_back(id);
        }
    }
    std::vector<TimeTable> tables;
    for (std::string const& id : ids) {
        if (TimeTable const& table = load(id).table; !table.friends().empty())
            tables.push_back(table);
    }
    return tables;
}

bool TimeTables::keep(GameSetup const& setup, TimeEntry const& entry) {
    Stored& stored = load(setup);
    std::erase(stored.removed, entry);
    stored.added.push_back(entry);
    ++changes_;
    return stored.save();
}

bool TimeTables::remove(GameSetup const& setup, TimeEntry const& entry) {
    Stored& stored = load(setup);
    std::erase(stored.added, entry);
    stored.removed.push_back(entry);
    ++changes_;
    return stored.save();
}

void TimeTables::flush() {
    for (auto& [id, stored] : tables_) {
        if (stored.file.is_behind()) stored.save();
    }
}

TimeTables::Stored& TimeTables::load(std::string const& id) {
    VersionedFile file{folders_, Path{times_folder} / (id + ".json"), complain_};
    Stored& stored = tables_.try_emplace(id, Stored{std::move(file)}).first->second;
    stored.file.load([&](std::string_view bytes) { stored.read(bytes); });
    return stored;
}

TimeTables::Stored& TimeTables::load(GameSetup const& setup) {
    Stored& stored = load(race_id(setup));
    if (stored.table.entries.empty()) stored.table.names = table_for(setup);
    return stored;
}

void TimeTables::Stored::read(std::string_view bytes) {
    Json const document = parse_versioned(std::string{bytes}, times_version);
    TimeTable on_disk{{.key = {},
                       .course_name = printable(text_in(document, "course_name")),
                       .rules_name = "",
                       .seating = stored_seating(document),
                       .mode = text_in(document, "mode"),
                       .subject = printable(text_in(document, "subject"))}};
    for (Json const& object : list_in(document, "entries"))
        on_disk.entries.push_back(read_time_entry(object));
    table = std::move(on_disk);
    apply_changes();
}

void TimeTables::Stored::apply_changes() {
    std::vector<TimeEntry>& entries = table.entries;
    for (TimeEntry const& entry : added) {
        if (std::ranges::count(entries, entry) == 0) entries.push_back(entry);
    }
    std::ranges::stable_sort(entries, &Performance::beats, &TimeEntry::performance);
    std::vector<TimeEntry> kept;
    for (bool has_own = false; TimeEntry & entry : entries) {
        if (entry.is_own ? !std::exchange(has_own, true) : std::ranges::count(removed, entry) == 0)
            kept.push_back(std::move(entry));
    }
    entries = std::move(kept);
}

bool TimeTables::Stored::save() {
    apply_changes();
    if (!file.update([this](std::string_view bytes) { read(bytes); },
                     [this] { return write_time_table(table); }))
        return false;
    added.clear();
    removed.clear();
    return true;
}

} // namespace ghostreef
