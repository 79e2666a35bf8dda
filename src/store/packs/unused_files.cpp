#include "packs/unused_files.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/file_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

/// Such as `pack (1).toml`, but not rules called `pack-rules.toml`.
bool is_like_manifest(PackFiles const& files, std::string const& name) {
    std::string const bytes = files.read_if_possible(name);
    bool const has_its_name = folded(name.substr(name.rfind('/') + 1)).starts_with("pack");
    return bytes.find("reference_dots") == std::string::npos &&
           bytes.find("based_on") == std::string::npos &&
           (has_its_name || bytes.find("[[dive]]") != std::string::npos);
}

bool is_given_to_a_dive(std::string const& name, PackManifest const& manifest) {
    return std::ranges::any_of(manifest.dives, [&](DiveEntry const& dive) {
        std::string const rules = folded(path_within(dive.rules).value_or(""));
        return folded(name) == rules || folded(name) == rules + ".toml";
    });
}

} // namespace

void refuse_misnamed_manifest(PackFiles const& files) {
    if (files.contains(manifest_name)) return;
    // Windows adds the ending unasked, and then hides it.
    if (std::string const misnamed = fmt::format("{}.txt", manifest_name);
        files.contains(misnamed)) {
        throw UserError{tr("'{}' must be called '{}'; take the '.txt' off its name",
                           files.name_of(misnamed), manifest_name)};
    }
    for (std::string const& name : files.others()) {
        if (folded(name).starts_with("pack") &&
            files.read_if_possible(name).find("[[dive]]") != std::string::npos)
            throw UserError{
                tr("'{}' is not used under that name; call it '{}'", name, manifest_name)};
    }
    for (std::string const& name : files.toml_files()) {
        if (is_like_manifest(files, name))
            throw UserError{
                tr("'{}' is not used under that name; call it '{}'", name, manifest_name)};
    }
}

std::vector<std::string> unused_files_in(PackFiles const& files, PackManifest const& manifest) {
    constexpr std::size_t most_named = 10;
    std::vector<std::string> warnings;
    for (std::string const& name : files.left_out())
        warnings.push_back(tr("'{}' is not used, since it lies outside the folder of pack.toml; "
                              "move it there, or remove it",
                              name));

    for (std::string const& name : files.toml_files()) {
        if (!files.contains(manifest_name)) {
            warnings.push_back(
                tr("'{}' is not used, since there is no pack.toml to give it to a dive", name));
        } else if (is_like_manifest(files, name)) {
            warnings.push_back(tr("'{}' is not used, since a pack is read by its one pack.toml; "
                                  "remove it, or move it out",
                                  name));
        } else if (!is_given_to_a_dive(name, manifest)) {
            warnings.push_back(
                tr("'{0}' is not used; give it to a dive with rules = \"{0}\"", name));
        }
    }

    for (std::string const& name : files.clashes())
        warnings.push_back(tr("two files are called '{}', but for letter case or accents, so one "
                              "can hide the other; rename one",
                              name));
    for (std::string_view const shipped : shipped_rules) {
        if (files.contains(fmt::format("{}.toml", shipped)) &&
            std::ranges::count(manifest.dives, shipped, &DiveEntry::rules) > 0)
            warnings.push_back(
                tr("rules = '{0}' means the shipped rules; for the pack's own, write '{0}.toml'",
                   shipped));
    }

    std::set<std::string> listed;
    for (DiveEntry const& dive : manifest.dives)
        listed.insert(folded(path_within(dive.map).value_or("")));
    for (std::string const& name : listed.empty() ? std::vector<std::string>{} : files.maps()) {
        // Notes may end in .txt too, and a garbled name is blamed by the dive that misses it.
        if (warnings.size() <= most_named && !listed.contains(folded(name)) &&
            files.has_utf8_name(name) && is_a_map(read_map(files.read_if_possible(name))))
            warnings.push_back(tr(
                "'{}' is no dive, since pack.toml does not list it; add it, or move it out", name));
    }
    for (std::string const& name : files.others()) {
        if (warnings.size() <= most_named && !listed.contains(folded(name)) &&
            !name.ends_with(bottle_ending) && is_a_map(read_map(files.read_if_possible(name))))
            warnings.push_back(tr(
                "'{}' is a map, but no dive; end its name in .txt, or list it in pack.toml", name));
    }
    if (warnings.size() > most_named) {
        warnings.resize(most_named);
        warnings.push_back(tr("more files are not used either"));
    }
    return warnings;
}

std::optional<std::string> unused_run_in(PackFiles const& files, Pack const& pack) {
    std::set<std::string> unused;
    for (std::string const& name : files.others()) {
        if (name.ends_with(bottle_ending)) unused.insert(folded(name));
    }
    for (PackDive const& dive : pack.dives) {
        // Any of them may belong to a dive that cannot be read.
        if (unused.empty() || !dive.setup) return std::nullopt;
        unused.erase(echo_file_of(dive_id(*dive.setup)));
        for (std::string const& id : earlier_dive_ids(*dive.setup)) unused.erase(echo_file_of(id));
    }
    if (unused.empty()) return std::nullopt;
    return tr(
        "'{}' is the run of no dive as it is now; remove it, or win the dive and export again",
        files.name_of(*unused.begin()));
}

} // namespace ghostreef
