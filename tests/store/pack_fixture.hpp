#pragma once

#include "ghostreef/store/packs/pack.hpp"
#include "support/short_dives.hpp"
#include "support/zip_bytes.hpp"
#include "user_folder.hpp"

namespace ghostreef {

/// A test that makes packs, away from the user's folder.
class PackMaker : public UserFolder {
protected:
    Pack folder_of(std::vector<ZipEntry> const& files) {
        Path const pack = fmt::format("pack-{}", ++made_);
        for (ZipEntry const& file : files)
            elsewhere.write(pack / path_from_utf8(file.name), file.bytes);
        return load_pack(elsewhere.path() / pack, folders);
    }

    Pack zip_of(std::vector<ZipEntry> const& files) {
        return load_pack(elsewhere.write(fmt::format("pack-{}.zip", ++made_), zip_bytes(files)),
                         folders);
    }

    /// `a.txt`, `b.txt` and `c.txt` are sound maps beside it.
    Pack pack_with(std::string const& manifest, std::vector<ZipEntry> files = {}) {
        files.insert(files.end(), {{"pack.toml", manifest},
                                   {"a.txt", stroll_map(1)},
                                   {"b.txt", stroll_map(2)},
                                   {"c.txt", stroll_map(3)}});
        return folder_of(files);
    }

    /// Of each dive the name, or the error if it is broken.
    static std::vector<std::string> dives_of(Pack const& pack) {
        std::vector<std::string> dives;
        for (PackDive const& dive : pack.dives) {
            EXPECT_EQ(dive.setup.has_value(), dive.error().empty());
            dives.push_back(dive.setup ? dive.maze.map.name : dive.error());
        }
        return dives;
    }

    static void expect_refused(Pack const& pack, std::string const& words) {
        EXPECT_THAT(pack.error(), testing::HasSubstr(words));
        EXPECT_TRUE(pack.dives.empty()) << words;
    }

    TemporaryFolder elsewhere;

private:
    int made_ = 0;
};

inline std::string dive_table(std::string const& map, std::string const& more = "") {
    return fmt::format("[[dive]]\nmap = '{}'\n{}\n", map, more);
}

inline GameSetup setup_of_dive(Pack const& pack, int index) {
    std::optional<GameSetup> const& setup = pack.dives.at(index).setup;
    if (!setup) throw UserError{pack.dives[index].error()};
    return *setup;
}

} // namespace ghostreef
