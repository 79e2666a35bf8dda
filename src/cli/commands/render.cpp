#include "commands/commands.hpp"

#include "ghostreef/screens/clip.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "options/named_files.hpp"
#include "verdict.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ghostreef {
namespace {

struct RenderOptions {
    std::optional<std::string> map;
    PackOptions pack;
    std::string output;
    std::optional<std::string> rules;
    std::optional<double> from;
    std::optional<double> to;

    [[nodiscard]] bool is_clip() const {
        return ascii_lowercase(output).ends_with(".gif") ||
               (map && ascii_lowercase(*map).ends_with(".replay"));
    }
};

void render_clip(Path const& replay, Path const& output, RenderOptions const& options,
                 Folders const& folders) {
    constexpr int most_minutes = 10;
    check_writable(output, FileKind::clip);
    Timeline game = verify_file(replay).game;
    auto const tick_at = [](double seconds) { return std::llround(seconds * ticks_per_second); };
    double const from = options.from.value_or(0);
    bool const is_within = from * ticks_per_second < static_cast<double>(game.length());
    std::int64_t const first =
        std::min<std::int64_t>(tick_at(from), game.length() - int{is_within});
    std::int64_t const last =
        options.to ? std::min<std::int64_t>(tick_at(*options.to), game.length()) : game.length();
    if (first >= last) {
        throw UserError{fmt::format("the clip would be empty; the game lasts {:.2f} seconds",
                                    static_cast<double>(game.length()) / ticks_per_second)};
    }
    if (last - first > most_minutes * 60 * ticks_per_second) {
        throw UserError{
            fmt::format("a clip lasts at most {} minutes; give --from and --to", most_minutes)};
    }
    ProgressLine progress;
    Clip clip{std::move(game), first, last, folders.assets()};
    for (int percent = 0; percent < 100; percent = clip.advance()) {
        if (progress.is_due())
            progress.show(fmt::format("{}: {}%", shown(output.filename()), percent));
    }
    write_user_file(output, FileKind::clip, clip.gif());
}

Level level_of_dive(PackOptions const& options, Folders const& folders) {
    GameSetup const dive = chosen_dive(options, folders, print_warning);
    return {dive.board(dive.level), dive.rules.values, dive.level};
}

Level level_of_map(Path const& file, RenderOptions const& options, Folders const& folders) {
    auto const rules =
        rules_named(options.rules.value_or(std::string{default_rules}), folders, print_warning)
            .values;
    return {std::make_shared<Board const>(load_sound_maze(file, rules->ghost_ids())), rules, 1};
}

ExitStatus run_render(RenderOptions const& options, Folders const& folders) {
    if (!options.map && !options.pack.name) {
        fmt::print(stderr, "ghostreef: MAP is required, or --pack and --dive\n");
        return ExitStatus::bad_usage;
    }
    Path const output = path_from_utf8(options.output);
    if (options.map && options.is_clip()) {
        if (is_bare_name(*options.map)) {
            throw UserError{fmt::format("there is no replay {}; a map is drawn into a .png file",
                                        printable(*options.map))};
        }
        render_clip(path_from_utf8(*options.map), output, options, folders);
        return ExitStatus::done;
    }
    Path const file = options.map ? map_named(*options.map, folders) : Path{};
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
    Command render = parent.subcommand(
        "render", "Draw a map into a PNG file, or a replay into a GIF", "render reef -o reef.png");
    RenderOptions& options = render.runs(run_render);
    render.text({"MAP", "A map file, the name of a known map, or a replay"}, options.map);
    render.text(required({"-o,--output", "The picture to write", "FILE"}), options.output);
    render.text(rules_argument, options.rules);
    add_pack_options(render, options.pack);
    render.needs("--pack", "--dive");
    render.excludes("--pack", {"MAP", "--rules"});
    render.seconds({"--from", "Where a clip starts (default 0)"}, options.from, 0);
    render.seconds({"--to", "Where it ends (default: with the game)"}, options.to, 0);
    render.refuses("--from and --to are for a replay",
                   [&] { return (options.from || options.to) && !options.is_clip(); });
    render.refuses("--to must be later than --from",
                   [&] { return options.to && *options.to <= options.from.value_or(0); });
    render.refuses("a GIF is made of a replay, which has its own map and rules",
                   [&] { return options.is_clip() && (options.pack.name || options.rules); });
    render.refuses("a replay is drawn into a file that ends in .gif", [&] {
        return options.is_clip() && !ascii_lowercase(options.output).ends_with(".gif");
    });
}

} // namespace ghostreef
