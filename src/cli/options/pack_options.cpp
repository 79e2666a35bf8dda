#include "options/pack_options.hpp"

#include "ghostreef/store/packs/pack_catalogue.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

void report_pack_problems(std::vector<PackProblem> const& problems, Path const& pack,
                          bool stop_play) {
    if (stop_play) throw UserError{describe_problems(problems, pack)};
    if (!problems.empty()) fmt::print(stderr, "{}\n", describe_problems(problems, pack));
}

} // namespace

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

} // namespace ghostreef
