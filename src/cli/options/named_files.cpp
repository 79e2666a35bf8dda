#include "options/named_files.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

void report_pack_problems(std::vector<PackProblem> const& problems, Path const& pack,
                          bool stop_play) {
    if (stop_play) throw UserError{describe_problems(problems, pack)};
    if (!problems.empty()) fmt::print(stderr, "{}\n", describe_problems(problems, pack));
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

void add_pack_options(Command& command, PackOptions& options) {
    command.text({"--pack", "A folder or zip of maps, or the name of a known pack", "PACK"},
                 options.name);
    command.number({"--dive", "One of the pack's dives, counted from 1"}, options.dive, 1);
    command.needs("--dive", "--pack");
}

Pack load_pack_for_play(Path const& path, Folders const& folders) {
    Pack pack = load_pack(path, folders);
    report_pack_problems(pack.problems, path, pack.dives.empty());
    return pack;
}

GameSetup dive_for_play(Pack const& pack, int number) {
    if (number > std::ssize(pack.dives)) {
        throw UserError{fmt::format("there is no dive {} in '{}'; its last is dive {}", number,
                                    pack.name, pack.dives.size())};
    }
    PackDive const& dive = pack.dives[number - 1];
    report_pack_problems(dive.problems, pack.path, !dive.setup);
    return dive.setup.value_or(GameSetup{});
}

GameSetup chosen_dive(PackOptions const& options, Folders const& folders) {
    Path const path = find_pack(options.name.value_or(""), folders);
    return dive_for_play(load_pack_for_play(path, folders), options.dive.value_or(1));
}

bool names_a_file(std::string_view word) {
    std::error_code too_long;
    // One that is missing is to be reported as that.
    return std::filesystem::exists(path_from_utf8(word), too_long) ||
           (word.ends_with(bottle_ending) && word.find(bottle_start) == std::string_view::npos);
}

bool is_bare_name(std::string_view word) {
    return !names_a_file(word) && word.find_first_of("./\\") == std::string_view::npos;
}

std::string bottle_text_in(std::string const& text_or_file) {
    return names_a_file(text_or_file) ? read_bottle_file(path_from_utf8(text_or_file))
                                      : text_or_file;
}

} // namespace ghostreef
