#include "ghostreef/store/packs/pack_writer.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/toml_text.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "io/zip_writer.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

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
        take(dive.rules_name);
        for (std::string const& picture : dive.pictures) take(picture);
        if (dive.setup && !dive.echo.empty()) used[echo_file_of(dive_id(*dive.setup))] = dive.echo;
    }
    // Broken rules do not tell which pictures they use.
    if (std::ranges::any_of(pack.dives, [](PackDive const& dive) { return !dive.terms; })) {
        for (std::string const& name : files.others()) {
            std::string const png = is_png_name(name) ? files.read_if_possible(name) : "";
            if (!png.empty()) used[name] = png;
        }
    }
    for (std::string const& name : files.paperwork()) take(name);
    return used;
}

std::string with_pack_name(std::string_view manifest, std::string const& name) {
    TomlText text{manifest};
    text.set({}, "name", name);
    return text.bytes();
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
    Path folder = free_pack_path(file_stem_for(name), folders);
    write_new_folder(folder, {{std::string{manifest_name}, with_pack_name("", name)}});
    return folder;
}

Path copy_pack(Pack const& pack, std::string const& name, Folders const& folders) {
    // A broken file is copied as it is.
    NamedBytes files = files_used_by(pack);
    Path folder = free_pack_path(file_stem_for(pack.name), folders);
    if (name != pack.name) {
        std::string& manifest = files[std::string{manifest_name}];
        manifest = with_pack_name(manifest, name);
    }
    write_new_folder(folder, files);
    return folder;
}

Path export_path(Pack const& pack, Folders const& folders) {
    refuse_broken_dives(pack);
    // By the folder's name, since two packs may well have the same name of their own.
    Path const folder = (pack.path / "").parent_path().filename();
    return as_spelled_on_disk(folders.in_user_folder("exports") / folder += ".zip");
}

void export_pack(Pack const& pack, Path const& zip) {
    refuse_broken_dives(pack);
    ZipWriter writer;
    for (auto& [name, bytes] : files_used_by(pack)) writer.add(name, std::move(bytes));
    write_with_folder(zip, FileKind::pack_zip, writer.finish());
}

} // namespace ghostreef
