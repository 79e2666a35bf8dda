#include "ghostreef/store/archive/merge.hpp"

#include "archive/folder_listing.hpp"
#include "archive/merged_files.hpp"
#include "archive/merged_replays.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// The pack's folder that a file lies in, or nothing. A pack's files are only of use together.
std::string pack_holding(std::string const& name) {
    std::size_t slash = name.find('/');
    if (name.starts_with("maps/") || name.starts_with("deleted/"))
        slash = name.find('/', slash + 1);
    std::string const folder = name.substr(0, slash);
    return slash == std::string::npos || is_own_folder(folder) ? "" : folder;
}

/// Such as a file `maps`, or a folder `scores.json`. The game could no longer write there.
bool takes_a_needed_name(std::string const& name) {
    std::size_t const slash = name.find('/');
    return is_own_folder(name) ||
           (slash != std::string::npos && is_profile_file(name.substr(0, slash)));
}

} // namespace

FileMerger::FileMerger(IncomingFiles incoming, Folders folders)
    : incoming_(std::move(incoming)), folders_(std::move(folders)),
      report_{.warnings = incoming_.warnings} {}

int FileMerger::advance() {
    std::size_t const count = incoming_.entries.size();
    if (checked_ < count) {
        try {
            check(incoming_.entries[checked_]);
        } catch (UserError const& cause) {
            throw nothing_imported(incoming_.source, cause);
        }
        if (++checked_ == count) sort_names();
        return static_cast<int>(30 * checked_ / count);
    }
    if (written_ < names_.size()) {
        write(names_[written_++]);
        return static_cast<int>(30 + 69 * written_ / names_.size());
    }
    write_profile();
    return 100;
}

void FileMerger::check(PackEntry const& entry) {
    std::string const& name = entry.name;
    if (takes_a_needed_name(name))
        throw UserError{tr("'{}' has a name that the game needs for something else", name)};
    std::string bytes = entry.read();
    try {
        check_mergeable(name, bytes);
    } catch (Damaged const& damage) {
        throw UserError{tr("'{}' is damaged: {}", name, damage.what())};
    } catch (FromNewerVersion const& newer) {
        throw UserError{tr("cannot read {}: {}", name, newer.what())};
    }
    if (std::string const pack = pack_holding(name); !pack.empty()) {
        packs_[pack][name.substr(pack.size() + 1)] = std::move(bytes);
    } else {
        (is_profile_file(name) ? profile_ : files_)[name] = std::move(bytes);
    }
}

void FileMerger::sort_names() {
    for (auto const& [name, bytes] : files_) names_.push_back(name);
    for (auto const& [name, files] : packs_) names_.push_back(name);
    // `cove` goes before `cove-2`, which may then turn out to be the receiver's own `cove`.
    std::ranges::stable_sort(names_, {}, [](std::string const& name) { return name.size(); });
}

void FileMerger::write(std::string const& name) {
    if (auto const pack = packs_.extract(name)) {
        auto const [path, is_new] =
            keep_folder(folders_.in_user_folder(path_from_utf8(name)), pack.mapped());
        note_kept(name, path, is_new);
    } else if (is_times_file(name)) {
        merge_contents(name, files_.at(name), folders_, report_);
    } else {
        add_file(name, std::exchange(files_.at(name), {}));
    }
}

void FileMerger::add_file(std::string const& name, std::string const& bytes) {
    Path const wanted = folders_.in_user_folder(path_from_utf8(name));
    if (name.starts_with("replays/") && wanted != last_game_file(folders_) &&
        is_better_replay(bytes, wanted)) {
        better_replays_[name] = bytes; // It takes the name in the same step as its score comes.
        return;
    }
    bool const is_saved_game = name.starts_with("saved/") && name.ends_with(".replay");
    auto const [path, is_new] =
        is_saved_game ? keep_saved_game(wanted, bytes) : keep_file(wanted, bytes);
    note_kept(name, path, is_new);
}

void FileMerger::note_kept(std::string const& name, Path const& kept, bool is_new) {
    if (!is_new) {
        ++report_.skipped;
        return;
    }
    std::string const given = name.substr(0, name.rfind('/') + 1) + shown(kept.filename());
    report_.added.push_back(given);
    if (given != name) report_.renamed[name] = given;
}

void FileMerger::write_profile() {
    for (auto const& [name, bytes] : std::exchange(better_replays_, {})) {
        replace_replay(folders_.in_user_folder(path_from_utf8(name)), bytes);
        report_.added.push_back(name);
    }
    for (auto const& [name, bytes] : std::exchange(profile_, {}))
        merge_contents(name, bytes, folders_, report_);
}

UserError nothing_imported(Path const& source, UserError const& cause) {
    return UserError{tr("Nothing was taken from {}: {}", shown(source.filename()), cause.what())};
}

MergeReport merge_user_files(Path const& incoming_folder, Folders const& folders) {
    FileMerger merger{list_user_files(incoming_folder, folders), folders};
    while (merger.advance() < 100) {
    }
    return merger.report();
}

} // namespace ghostreef
