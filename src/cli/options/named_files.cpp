#include "options/named_files.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <fmt/format.h>

namespace ghostreef {

Path map_named(std::string_view word, Folders const& folders) {
    if (pack_meant_by(word, folders)) {
        std::error_code error;
        throw UserError{fmt::format(
            "{} is {}; name a map file, or play a dive with --pack and --dive", printable(word),
            std::filesystem::is_directory(path_from_utf8(word), error) ? "a folder" : "a pack")};
    }
    return find_map(word, folders);
}

RuleSet rules_named(std::string_view word, Folders const& folders) {
    RuleSet rules = load_rules(word, folders);
    if (rules.warning) fmt::print(stderr, "{}\n", describe(*rules.warning, word));
    return rules;
}

std::optional<Path> pack_meant_by(std::string_view word, Folders const& folders) {
    Path const path = path_from_utf8(word);
    std::error_code error;
    bool const exists = std::filesystem::exists(path, error);
    if (exists && ascii_lowercase(shown(path.filename())) == manifest_name)
        return find_pack(word, folders);
    try {
        Path const file = find_map(word, folders);
        return is_pack_path(file) ? std::optional{file} : std::nullopt;
    } catch (UserError const&) {
        return exists ? path : known_pack(word, folders);
    }
}

} // namespace ghostreef
