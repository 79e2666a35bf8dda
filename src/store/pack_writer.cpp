#include "ghostreef/store/pack_writer.hpp"

#include "ghostreef/store/kept_file.hpp"
#include "ghostreef/store/map_filing.hpp"
#include "ghostreef/store/pack_document.hpp"
#include "ghostreef/store/pack_files.hpp"
#include "ghostreef/store/user_file.hpp"
#include "ghostreef/words/tr.hpp"
#include "replace_file.hpp"
#include "zip_writer.hpp"

namespace ghostreef {
namespace {

Path new_pack_folder(std::string const& name, Folders const& folders) {
    return unused_path(folders.in_user_folder("maps") / path_from_utf8(file_stem_for(name)));
}

NamedBytes files_used_by(Pack const& pack) {
    if (pack.dives.empty()) throw UserError{pack.error()};
    PackFiles const files{pack.path};
    NamedBytes used;
    auto const take = [&](std::string_view name) {
        if (files.contains(name)) used[files.name_of(name)] = files.read(name);
    };
    take(manifest_name);
    for (PackDive const& dive : pack.dives) {
        take(dive.entry.map);
        take(dive.entry.rules);
        take(dive.entry.rules + ".toml");
    }
    return used;
}

void refuse_broken_dives(Pack const& pack) {
    if (!pack.error().empty()) throw UserError{pack.error()};
    for (std::size_t index = 0; index < pack.dives.size(); ++index) {
        if (std::string const error = pack.dives[index].error(); !error.empty())
            throw UserError{tr("Mend or remove dive {} first.\n{}", index + 1, error)};
    }
}

} // namespace

Path make_pack(std::string const& name, Folders const& folders) {
    if (name.empty()) throw UserError{tr("A pack needs a name.")};
    Path folder = new_pack_folder(name, folders);
    make_folder_of(folder / manifest_name);
    PackDocument{folders, folder}.change([&](PackManifest& values) { values.name = name; });
    return folder;
}

Path copy_pack(Pack const& pack, Folders const& folders) {
    Path folder = new_pack_folder(pack.name, folders);
    // The folder is new, so nothing is replaced, and a broken file is copied as it is.
    for (auto const& [name, bytes] : files_used_by(pack)) {
        Path const file = folder / path_from_utf8(name);
        make_folder_of(file);
        write_atomically(file, bytes);
    }
    return folder;
}

Path export_pack(Pack const& pack, Folders const& folders) {
    refuse_broken_dives(pack);
    // By the folder's name, since two packs may well have the same name of their own.
    Path const folder = (pack.path / "").parent_path().filename();
    Path zip = folders.in_user_folder("exports") / folder += ".zip";
    write_with_folder(zip, FileKind::pack_zip, zipped(files_used_by(pack)));
    return zip;
}

} // namespace ghostreef
