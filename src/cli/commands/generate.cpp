#include "commands/commands.hpp"

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/store/io/user_file.hpp"

#include <fmt/format.h>

#include <random>

namespace ghostreef {
namespace {

struct GenerateOptions {
    std::optional<std::uint64_t> seed;
    MazeShape shape = MazeShape::reef;
    std::optional<std::string> output;
};

/// An untouched generated map can be made again from its seed. Anything else is somebody's work.
void refuse_to_lose(Path const& file) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(file, missing)) return;
    std::string const bytes = read_file(file, max_map_bytes);
    Map const map = read_map(bytes).maze.map;
    if (bytes.empty() || (is_generated(map) && bytes == write_map(map))) return;
    throw UserError{fmt::format("{} exists and is not a generated map, or has been edited; remove "
                                "it or choose another name",
                                shown(file))};
}

ExitStatus run_generate(GenerateOptions const& options, Folders const& /*folders*/) {
    std::uint64_t const seed = options.seed ? *options.seed : std::random_device{}();
    Map const map = generate_maze(seed, options.shape).map;
    if (!options.output) {
        fmt::print("{}", write_map(map));
        return ExitStatus::done;
    }
    Path const file = path_from_utf8(*options.output);
    refuse_to_lose(file);
    write_user_file(file, FileKind::map, write_map(map));
    fmt::print(stderr, "wrote {} to {}\n", map.name, shown(file));
    return ExitStatus::done;
}

} // namespace

void add_generate(Command& parent) {
    Command generate =
        parent.subcommand("generate", "Build a new maze from sinking blocks of coral",
                          "generate --seed 6 -o my-map.txt");
    GenerateOptions& options = generate.runs(run_generate);
    generate.number({"--seed", "Which maze (default: a random one, named in the map)"},
                    options.seed, std::uint64_t{0});
    generate.choice<MazeShape>(
        {"--shape", "Mirrored and 28 x 31, a reef of 39 x 21 (default), or a Descent's"},
        options.shape, maze_shape_names);
    generate.text({"-o,--output", "The map file to write (default: standard output)", "FILE"},
                  options.output);
}

} // namespace ghostreef
