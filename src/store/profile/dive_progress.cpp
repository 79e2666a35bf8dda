#include "ghostreef/store/profile/dive_progress.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/disk.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int dives_version = 1;

/// Whatever the par, this never prefers a game with fewer stars.
bool is_better(Win one, Win other) {
    return one.unharmed != other.unharmed ? one.unharmed : one.ticks < other.ticks;
}

/// The ids under which its stars may be filed, newest first.
std::vector<std::string> versions_of(GameSetup const& dive) {
    std::vector<std::string> ids = earlier_dive_ids(dive);
    ids.push_back(dive_id(dive));
    std::ranges::reverse(ids);
    return ids;
}

/// None if it cannot be read. Any time is then good enough, so a lost file never costs a star.
std::optional<int> par_in_replay(std::string const& id, Folders const& folders) {
    try {
        Replay const replay = load_replay(dive_replay_file(folders, id));
        return replay.setup.dive() != nullptr ? replay.setup.dive()->par_seconds : std::nullopt;
    } catch (UserError const&) {
        return std::nullopt;
    }
}

} // namespace

DiveProgress::DiveProgress(Folders const& folders, Complain complain)
    : folders_(folders), file_(folders, "dives.json", std::move(complain)) {
    refresh();
}

std::string DiveProgress::merged(std::string_view own, std::string_view incoming) {
    DiveProgress both{{}, {}};
    both.read(incoming);
    both.unsaved_ = both.records_;
    both.read(own);
    return both.write();
}

bool DiveProgress::flush() {
    return (!file_.is_behind() && unwritten_.empty()) || save();
}

void DiveProgress::refresh() {
    file_.load([this](std::string_view bytes) { read(bytes); });
}

Stars DiveProgress::stars(GameSetup const& dive) const {
    if (dive.dive() == nullptr) return {};
    std::vector<std::string> const versions = versions_of(dive);
    Stars all;
    for (std::string const& version : versions) {
        Record const* const record = record_of(version);
        if (record == nullptr) continue;
        Stars const won = stars_for(Win{record->fewest_ticks, record->best.unharmed}, *dive.dive());
        bool const is_earlier = version != versions.front();
        all = {true, all.unharmed || won.unharmed,
               all.within_par || won.within_par || (is_earlier && met_its_own_par(*record))};
    }
    return all;
}

std::optional<std::int64_t> DiveProgress::best_ticks(GameSetup const& dive) const {
    Record const* const record = record_of(dive_id(dive));
    return record == nullptr ? std::nullopt : std::optional{record->fewest_ticks};
}

std::optional<Path> DiveProgress::best_replay(GameSetup const& dive) const {
    if (folders_.user.empty()) return std::nullopt;
    for (std::string const& version : versions_of(dive)) {
        Record const* const record = record_of(version);
        if (record == nullptr) continue;
        Path file = dive_replay_file(folders_, record->replay);
        if (path_exists(file)) return file;
    }
    return std::nullopt;
}

std::vector<bool> DiveProgress::open_dives(Pack const& pack) const {
    std::vector<bool> open;
    open.reserve(pack.dives.size());
    auto const is_won = [this](GameSetup dive) {
        if (stars(dive).won || dive.seats() == 1) return stars(dive).won;
        dive.set_seating(Seating::alone);
        return stars(dive).won;
    };
    int unwon = 0;
    for (PackDive const& dive : pack.dives)
        open.push_back(dive.setup && (is_won(*dive.setup) || ++unwon <= open_unwon_dives));
    return open;
}

bool DiveProgress::record(Timeline const& game, GameNotes const& notes) {
    GameRun const& run = game.run();
    std::optional<Win> const win = run.is_won() ? win_in(run.state()) : std::nullopt;
    if (!win || notes.assisted || run.setup().dive() == nullptr) return true;
    // Not the game's own id, which two windows share if both play on from one saved game.
    std::string const replay = new_game_id();
    std::string const dive = dive_id(run.setup());
    merge(dive, {win->ticks, *win, replay});
    unsaved_[dive] = records_.at(dive);
    unwritten_.emplace(replay, replay_of(game, notes));
    return save();
}

Path DiveProgress::reset(Pack const& pack) {
    save();
    Path copy;
    auto const without_pack = [&] {
        copy = keep_in_deleted("dives.json", write(), folders_);
        for (PackDive const& dive : pack.dives) {
            if (!dive.setup) continue;
            for (std::string const& version : versions_of(*dive.setup)) records_.erase(version);
        }
        return write();
    };
    if (file_.is_behind() ||
        !file_.update([this](std::string_view bytes) { read(bytes); }, without_pack)) {
        refresh();
        throw UserError{tr("The stars are as they were, since their file cannot be saved.")};
    }
    return copy;
}

void DiveProgress::mark_seen(std::string const& card) {
    if (cards_.insert(card).second) save();
}

DiveProgress::Record const* DiveProgress::record_of(std::string const& dive) const {
    auto const found = records_.find(dive);
    return found == records_.end() ? nullptr : &found->second;
}

/// Only the replay still knows the par that an earlier version had.
bool DiveProgress::met_its_own_par(Record const& record) const {
    auto const [known, is_new] = pars_.try_emplace(record.replay);
    if (is_new) known->second = par_in_replay(record.replay, folders_);
    return stars_for(Win{record.fewest_ticks}, {.par_seconds = known->second}).within_par;
}

void DiveProgress::merge(std::string const& dive, Record other) {
    Record& own = records_.try_emplace(dive, other).first->second;
    std::int64_t const fewest_ticks = std::min(own.fewest_ticks, other.fewest_ticks);
    // The names settle a tie, so that all windows settle it alike.
    if (own.best == other.best ? other.replay < own.replay : is_better(other.best, own.best))
        std::swap(own, other);
    own.fewest_ticks = fewest_ticks;
    if (other.replay != own.replay) beaten_.insert(other.replay);
}

void DiveProgress::read(std::string_view bytes) {
    Json const document = parse_versioned(std::string{bytes}, dives_version);
    std::vector<std::string> const cards = texts_in(document, "cards");
    cards_.insert(cards.begin(), cards.end());
    std::vector<std::pair<std::string, Record>> stored;
    for (Json const& entry : list_in(document, "won")) {
        Record const record{number_in(entry, "fewest_ticks", 1),
                            {number_in(entry, "ticks", 1), flag_in(entry, "unharmed")},
                            text_in(entry, "replay")};
        if (!is_game_id(record.replay)) throw Damaged{tr("a 'replay' is not an id")};
        stored.emplace_back(text_in(entry, "dive"), record);
    }
    // What was saved and is no longer there has been reset, and must not come back.
    records_ = unsaved_;
    for (auto const& [dive, record] : stored) merge(dive, record);
}

std::string DiveProgress::write() const {
    OrderedJson won = OrderedJson::array();
    for (auto const& [dive, record] : records_) {
        won.push_back({{"dive", dive},
                       {"fewest_ticks", record.fewest_ticks},
                       {"ticks", record.best.ticks},
                       {"unharmed", record.best.unharmed},
                       {"replay", record.replay}});
    }
    return OrderedJson{{"version", dives_version}, {"won", won}, {"cards", cards_}}.dump(1) + '\n';
}

void DiveProgress::write_replays() {
    for (std::string const& replay : beaten_) unwritten_.erase(replay);
    try {
        while (!unwritten_.empty()) {
            auto const& [name, replay] = *unwritten_.begin();
            write_with_folder(dive_replay_file(folders_, name), FileKind::replay,
                              write_replay(replay));
            unwritten_.erase(unwritten_.begin());
        }
    } catch (UserError const& error) {
        file_.complain(tr("not saved: {}", error.what()));
    }
}

bool DiveProgress::save() {
    if (!file_.update([this](std::string_view bytes) { read(bytes); }, [this] { return write(); }))
        return false;
    unsaved_.clear();
    write_replays();
    if (!unwritten_.empty()) return false;
    for (std::string const& replay : std::exchange(beaten_, {})) {
        try_remove(dive_replay_file(folders_, replay));
    }
    return true;
}

} // namespace ghostreef
