#include "ghostreef/store/choice/named_content.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

void report_pack_problems(std::vector<PackProblem> const& problems, Path const& pack,
                          bool stop_play, Warn const& warn) {
    if (stop_play) throw UserError{describe_problems(problems, pack)};
    if (!problems.empty()) warn(describe_problems(problems, pack));
}

} // namespace

Path map_named(std::string_view word, Folders const& folders) {
    if (pack_meant_by(word, folders)) {
        std::error_code error;
        throw UserError{fmt::format(
            "{} is {}; name a map file, or play a dive with --pack and --dive", printable(word),
            std::filesystem::is_directory(path_from_utf8(word), error) ? "a folder" : "a pack")};
    }
    return find_map(word, folders);
}

RuleSet rules_named(std::string_view word, Folders const& folders, Warn const& warn) {
    RuleSet rules = load_rules(word, folders);
    if (rules.warning) warn(describe(*rules.warning, word));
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

Pack load_pack_for_play(Path const& path, Folders const& folders, Warn const& warn) {
    Pack pack = load_pack(path, folders);
    report_pack_problems(pack.problems, path, pack.dives.empty(), warn);
    return pack;
}

GameSetup dive_for_play(Pack const& pack, int number, Warn const& warn) {
    if (number > std::ssize(pack.dives)) {
        throw UserError{fmt::format("there is no dive {} in '{}'; its last is dive {}", number,
                                    pack.name, pack.dives.size())};
    }
    PackDive const& dive = pack.dives[number - 1];
    report_pack_problems(dive.problems, pack.path, !dive.setup, warn);
    return dive.setup.value_or(GameSetup{});
}

GameSetup chosen_dive(PackOptions const& options, Folders const& folders, Warn const& warn) {
    Path const path = find_pack(options.name.value_or(""), folders);
    return dive_for_play(load_pack_for_play(path, folders, warn), options.dive.value_or(1), warn);
}

} // namespace ghostreef
