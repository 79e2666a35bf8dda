#pragma once

#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/packs/pack_files.hpp"

#include <map>
#include <string>
#include <vector>

namespace ghostreef {

/// Its names are paths in the user's folder, with `/`. A pack's folder counts as one file.
struct MergeReport {
    std::vector<std::string> merged{}; ///< Scores, progress, times and settings that gained.
    std::vector<std::string> added{};  ///< New files, by the names that they have now.
    std::map<std::string, std::string> renamed{}; ///< From a taken name to the one in `added`.
    int skipped = 0;                              ///< Files that brought nothing new.

    /// The keys that both sides have changed to different values. The receiver's stay.
    std::vector<std::string> differing_settings{};
    std::vector<std::string> warnings{};

    [[nodiscard]] bool has_changes() const { return !merged.empty() || !added.empty(); }
};

/// Files from elsewhere, by their paths in a user's folder.
struct IncomingFiles {
    Path source; ///< For messages.
    std::vector<PackEntry> entries{};
    std::vector<std::string> warnings{};
};

/// Merges files into the user's folder, one in each step. All are read and checked before the
/// first is written. It deletes nothing, and may be dropped after any step: replays are written
/// before the tables that name them, and the scores, progress and settings all in the last step.
class FileMerger {
public:
    FileMerger(IncomingFiles incoming, Folders folders);

    /// Returns the percent that is done. Throws a `UserError` with the place and the cause.
    int advance();

    [[nodiscard]] MergeReport const& report() const { return report_; }

private:
    using Files = std::map<std::string, std::string>;

    void check(PackEntry const& entry);
    void sort_names();
    void write(std::string const& name);
    void add_file(std::string const& name, std::string const& bytes);
    void note_kept(std::string const& name, Path const& kept, bool is_new);
    void write_profile();

    IncomingFiles incoming_;
    Folders folders_;
    MergeReport report_;

    Files files_;
    std::map<std::string, Files> packs_;
    Files profile_;
    Files better_replays_;
    std::vector<std::string> names_; ///< Of `files_` and `packs_`, in the order of writing.
    std::size_t checked_ = 0;
    std::size_t written_ = 0;
};

UserError nothing_imported(Path const& source, UserError const& cause);

/// Merges a folder that is laid out like the user's, or has any part of that. Throws a
/// `UserError`; if an incoming file is the cause, nothing has changed.
MergeReport merge_user_files(Path const& incoming_folder, Folders const& folders);

} // namespace ghostreef
