#include "import/file_kinds.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_reader.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

Problem file_error(std::string message) {
    return {Severity::error, {}, std::move(message)};
}

bool opens_with(char mark, std::string_view bytes) {
    std::size_t const start = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return start != std::string_view::npos && bytes[start] == mark;
}

} // namespace

bool calls_itself_a_replay(std::string_view bytes) {
    constexpr std::string_view key = "\"kind\"";
    std::size_t const at = bytes.find(key);
    if (!opens_with('{', bytes) || at == std::string_view::npos) return false;
    bytes.remove_prefix(
        std::min(bytes.find_first_not_of(" \t\r\n:\"", at + key.size()), bytes.size()));
    return bytes.starts_with("ghostreef replay\"") || bytes.starts_with(old::replay_kind);
}

std::optional<Problem> unreadable_as_map(std::string_view bytes) {
    if (calls_itself_a_replay(bytes))
        return file_error(tr("this is a replay and no map; to watch it, give it to 'ghostreef "
                             "replay', or end its name in .replay and drop it on the window"));
    if (bytes.size() > max_map_bytes)
        return file_error(tr("the file is larger than the limit of 1 MiB; is it a map?"));
    if (bytes.starts_with("{\\rtf") || bytes.starts_with("PK\3\4"))
        return file_error(tr("the file is not plain text; save it as UTF-8 text or as CSV"));
    return encoding_error(bytes);
}

std::optional<Problem> made_by_other_program(std::string_view bytes) {
    auto const has = [bytes](std::string_view words) {
        return bytes.find(words) != std::string_view::npos;
    };
    if (has("\"tilelayer\"") || has("\"tiledversion\"") || (has("<map ") && has("<layer")))
        return file_error(tr("this is a map of the editor Tiled; export its layer there as CSV, "
                             "and open that file"));
    if (has("\"layerInstances\"") || has("\"ogmoVersion\""))
        return file_error(
            tr("this is a tile editor's JSON; export the layer there as CSV, and open that file"));
    if (opens_with('<', bytes) && (has("<?xml") || has("</")))
        return file_error(
            tr("this is XML or a web page; save only the grid, as plain text or as CSV"));
    if (has("[[dive]]"))
        return file_error(tr(
            "this is a pack's list of dives and no map; call it pack.toml, and open its folder"));
    if (has("reference_dots") || has("based_on"))
        return file_error(tr("this is a rules file and no map; choose it as a game's rules"));
    return std::nullopt;
}

} // namespace ghostreef
