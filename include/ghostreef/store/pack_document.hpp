#pragma once

#include "ghostreef/store/pack.hpp"

#include <functional>
#include <string>
#include <vector>

namespace ghostreef {

class ManifestText;

/// A folder pack in the pack editor. Each change is saved at once, and leaves the rest of
/// `pack.toml` as it was written. A change throws a `UserError` and does nothing if the file has
/// mistakes, or if another program has changed the dives since they were last read.
class PackDocument {
public:
    PackDocument(Folders folders, Path const& folder);

    [[nodiscard]] Pack const& pack() const { return pack_; }
    void read_again();

    /// For the values alone: dives come, go and move through the functions below.
    void change(std::function<void(PackManifest&)> const& edit);

    /// Adds a last dive on a map to start from, and returns that map's file.
    Path add_new_dive(std::string const& name);

    /// Adds a last dive. A map from outside the pack is copied into it.
    void add_dive(Path const& map_file);

    void swap_dives(int first, int second);

    /// Its map is deleted as in the list of maps, unless another dive has it too.
    void remove_dive(int index);

    /// Maps that lie in the folder and belong to no dive.
    [[nodiscard]] std::vector<Path> spare_maps() const;

    /// What a dive's `rules` can be: the shipped sets, then the rules files in the folder.
    [[nodiscard]] std::vector<std::string> rules_on_offer() const;

private:
    /// The file as it is now, with a table for each dive.
    [[nodiscard]] ManifestText current_text() const;
    void save(ManifestText const& text);
    Path add_map(Path const& wanted_name, std::string const& bytes);

    Folders folders_;
    Pack pack_;
};

} // namespace ghostreef
