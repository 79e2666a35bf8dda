#pragma once

#include "ghostreef/maze/checks/problem.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr std::string_view manifest_name = "pack.toml";

inline constexpr int most_dives = 1000;
inline constexpr int most_par_seconds = 86'400;
inline constexpr int most_earlier_versions = 100; ///< Of one dive.

// In characters.
inline constexpr int longest_pack_name = 80; ///< Also of an author and of a zone.
inline constexpr int longest_pack_path = 500;
inline constexpr int longest_ending = 1000;

/// A `[[dive]]` table. What it leaves out is empty.
struct DiveEntry {
    std::string map;
    std::string zone{};
    std::string rules{}; ///< A shipped set, or a file in the pack.
    std::optional<int> level{};
    std::optional<int> lives{};
    std::optional<int> par_seconds{};
    std::vector<std::string> was{}; ///< The signatures of earlier versions, whose stars it keeps.
    std::optional<int> seed{};

    friend bool operator==(DiveEntry const&, DiveEntry const&) = default;
};

/// The plain values of `pack.toml`.
struct PackManifest {
    std::string name{};
    std::string author{};
    std::string ending{}; ///< Shown when the last dive is won. It may have several lines.
    std::vector<DiveEntry> dives{};
    std::optional<int> seed{}; ///< For the dives that have none.

    friend bool operator==(PackManifest const&, PackManifest const&) = default;
};

struct CheckedManifest {
    /// What is known of a `[[dive]]` table besides its values.
    struct Table {
        Place map{};
        Place rules{};
        Place par{};
        std::vector<Problem> problems{};
    };

    PackManifest values;           ///< Without those that are wrong.
    std::vector<Table> tables;     ///< One for each dive.
    std::vector<Problem> problems; ///< Those that belong to no dive.
    bool tells_dives = true;       ///< False if the problems leave unknown which dives it means.
};

CheckedManifest read_manifest(std::string_view bytes);

} // namespace ghostreef
