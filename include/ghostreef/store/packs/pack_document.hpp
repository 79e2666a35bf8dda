#pragma once

#include "ghostreef/store/packs/pack.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ghostreef {

class ManifestEdit;

/// A folder pack in the pack editor. Each change is saved at once, and leaves the rest of
/// `pack.toml` as it was written. A change throws a `UserError` and does nothing if the file has
/// mistakes, or if another program has changed the dives since they were last read.
class PackDocument {
public:
    PackDocument(Folders folders, Path const& folder);

    [[nodiscard]] Pack const& pack() const { return pack_; }
    void read_again();

    /// Where a dive is now that had `entry` at `index` when it was read. None if it is gone, or
    /// cannot be told from another on the same map.
    [[nodiscard]] std::optional<int> find_dive(DiveEntry const& entry, int index) const;

    /// For the values alone: dives come, go and move through the functions below.
    void change(std::function<void(PackManifest&)> const& edit);

    /// Adds a last dive on a map to start from, and returns that map's file.
    Path add_new_dive(std::string const& name);

    /// Adds a last dive. A map from outside the pack is copied into it.
    void add_dive(Path const& map_file);

    /// Lets a dive keep the stars of the version that had this signature.
    void add_earlier_version(int index, std::string const& signature);
    void forget_earlier_versions(int index);

    void swap_dives(int first, int second);

    /// Its map is deleted as in the list of maps, unless another dive has it too. A file that is no
    /// map stays where it is.
    void remove_dive(int index);

    /// Maps that lie in the folder and belong to no dive.
    [[nodiscard]] std::vector<Path> spare_maps() const;

    /// Gives a dive the next or the last rules on offer: the shipped sets, the files in the pack,
    /// then the user's own. Those are copied in, and a copy goes again if no dive keeps it.
    void turn_rules(int index, int step);

private:
    struct RulesOffer {
        std::string name; ///< In the pack. Empty for the user's own until they are copied in.
        Path source{};
    };

    [[nodiscard]] std::vector<RulesOffer> rules_on_offer() const;
    void remove_unused_copies();
    void save(ManifestEdit const& edit);

    /// Writes a new file beside `pack.toml`, then makes the change that names it. Both or neither.
    /// With `pictures` it gets a folder of its own, so that they clash with none in the pack.
    Path add_file(Path const& wanted_name, std::string_view bytes,
                  std::function<void(PackManifest&, std::string const& name)> const& use,
                  std::map<std::string, std::string> const& pictures = {});

    Folders folders_;
    Pack pack_;
    std::map<Path, std::string> rules_copies_; ///< Those that were made here, by their source.
};

} // namespace ghostreef
