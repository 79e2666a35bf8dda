#pragma once

#include "ghostreef/store/pack_manifest.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// A sound `pack.toml` cut into its tables, so that a change leaves its author's comments and
/// spelling as they are. A table takes the comment lines right above it along.
class ManifestText {
public:
    /// Throws a `UserError` if the dives are not written as `[[dive]]` tables.
    explicit ManifestText(std::string_view bytes);

    /// Rewrites the values that differ. Dives beyond the last table get new ones.
    void set_values(PackManifest const& values);

    void swap_dives(int first, int second);
    void remove_dive(int index);

    [[nodiscard]] std::string bytes() const;

private:
    using Lines = std::vector<std::u32string>;

    Lines head_;
    std::vector<Lines> dives_;
    std::string_view line_end_;
};

} // namespace ghostreef
