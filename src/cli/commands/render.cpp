#include "commands/commands.hpp"

#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "options/named_files.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

struct RenderOptions {
    std::optional<std::string> map;
    PackOptions pack;
    std::string output;
    std::string rules{default_rules};
};

Level level_of_dive(PackOptions const& options, Folders const& folders) {
    GameSetup const dive = chosen_dive(options, folders);
    return {dive.board(dive.level), dive.rules.values, dive.level};
}

Level level_of_map(Path const& file, RenderOptions const& options, Folders const& folders) {
    auto const rules = rules_named(options.rules, folders).values;
    return {std::make_shared<Board const>(load_sound_maze(file, rules->ghost_ids())), rules, 1};
}

ExitStatus run_render(RenderOptions const& options, Folders const& folders) {
    if (!options.map && !options.pack.name) {
        fmt::print(stderr, "ghostreef: MAP is required, or --pack and --dive\n");
        return ExitStatus::bad_usage;
    }
    Path const file = options.map ? map_named(*options.map, folders) : Path{};
    Path const output = path_from_utf8(options.output);
    std::error_code no_output_yet;
    if (std::filesystem::equivalent(file, output, no_output_yet)) {
        throw UserError{fmt::format("{} is the map itself; give -o another name", shown(output))};
    }
    check_writable(output, FileKind::picture);
    Level const level =
        options.map ? level_of_map(file, options, folders) : level_of_dive(options.pack, folders);
    write_user_file(output, FileKind::picture, encode_png(render_map(level, folders.assets())));
    return ExitStatus::done;
}

} // namespace

void add_render(Command& parent) {
    Command render = parent.subcommand("render", "Draw a map as the game does, into a PNG file",
                                       "render reef -o reef.png");
    RenderOptions& options = render.runs(run_render);
    render.text(map_argument, options.map);
    render.text(required({"-o,--output", "The picture to write", "FILE.png"}), options.output);
    render.text(rules_argument, options.rules);
    add_pack_options(render, options.pack);
    render.needs("--pack", "--dive");
    render.excludes("--pack", {"MAP", "--rules"});
}

} // namespace ghostreef
