#include "commands.hpp"

#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/store/user_file.hpp"
#include "ghostreef/view/game_view.hpp"
#include "named_files.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

struct RenderOptions {
    std::string map;
    std::string output;
    std::string rules{default_rules};
};

ExitStatus run_render(RenderOptions const& options, Folders const& folders) {
    Path const file = map_named(options.map, folders);
    Path const output = path_from_utf8(options.output);
    std::error_code no_output_yet;
    if (std::filesystem::equivalent(file, output, no_output_yet)) {
        throw UserError{fmt::format("{} is the map itself; give -o another name", shown(output))};
    }
    check_writable(output, FileKind::picture);
    auto const rules = rules_named(options.rules, folders).values;
    Level const level{std::make_shared<Board const>(load_sound_maze(file, rules->ghost_ids())),
                      rules, 1};
    write_user_file(output, FileKind::picture, encode_png(render_map(level, folders.assets())));
    return ExitStatus::done;
}

} // namespace

void add_render(Command& parent) {
    Command render = parent.subcommand("render", "Draw a map as the game does, into a PNG file",
                                       "render reef -o reef.png");
    RenderOptions& options = render.runs(run_render);
    render.text(required(map_argument), options.map);
    render.text(required({"-o,--output", "The picture to write", "FILE.png"}), options.output);
    render.text(rules_argument, options.rules);
}

} // namespace ghostreef
