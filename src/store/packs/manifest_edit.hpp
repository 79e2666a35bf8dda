#pragma once

#include "ghostreef/store/io/toml_text.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_files.hpp"

namespace ghostreef {

/// Throws a `UserError` for a zip.
Path file_in_folder(PackFiles const& files, std::string_view name);

/// One change to a folder's `pack.toml`, from reading it afresh to saving it. Any call throws a
/// `UserError` rather than lose something in the file.
class ManifestEdit {
public:
    /// `pack` is as it was last read. The file must still have its dives, in its order.
    explicit ManifestEdit(Pack const& pack);

    [[nodiscard]] Path const& file() const { return file_; }
    [[nodiscard]] PackManifest const& values() const { return values_; }

    /// Writes those that differ. Dives beyond the last get new tables.
    void set_values(PackManifest const& values);

    void swap_dives(int first, int second);
    void remove_dive(int index);
    void save() const;

private:
    /// Gives tables to the dives of a pack that listed none.
    void list_dives();
    void write_dive(int index, DiveEntry const& before, DiveEntry const& after);

    Path file_;
    TomlText text_{""};
    PackManifest values_;
    bool lists_dives_ = false;
};

} // namespace ghostreef
