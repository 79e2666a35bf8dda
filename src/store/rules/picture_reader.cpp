#include "rules/picture_reader.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "io/png.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

GhostPicture decoded_picture(std::string const& name, std::string png) {
    if (png.size() > max_picture_bytes)
        throw UserError{
            tr("'{0}' is larger than the limit of {1} MiB; scale it down to {2} x {2} pixels", name,
               max_picture_bytes >> 20U, max_picture_side)};
    if (!png.starts_with(png_signature))
        throw UserError{
            tr("'{}' is no PNG, whatever its name says; export it again as a PNG", name)};
    std::optional<PngSize> const size = png_size(png);
    if (size && std::max(size->width, size->height) > max_picture_side) {
        throw UserError{tr("'{0}' has {1} x {2} pixels, and the limit is {3} x {3}; scale it down",
                           name, size->width, size->height, max_picture_side)};
    }
    std::vector<std::uint8_t> rgba = size ? png_pixels(png) : std::vector<std::uint8_t>{};
    if (!size || rgba.empty()) throw UserError{tr("'{}' is damaged; export it again", name)};
    return {name, std::move(png), size->width, size->height, std::move(rgba)};
}

bool is_all_transparent(GhostPicture const& picture) {
    for (std::size_t alpha = 3; alpha < picture.rgba.size(); alpha += 4) {
        if (picture.rgba[alpha] != 0) return false;
    }
    return true;
}

[[noreturn]] void refuse_missing_picture(Path const& file, std::string const& name) {
    // Windows hides the ending, so `guard.png.png` is easily made.
    std::string const start = folded(shown(file.stem())) + '.';
    for (Path const& other : entries_in(file.parent_path())) {
        std::string const spelled = shown(other.filename());
        if (folded(spelled).starts_with(start) && !is_toml_name(spelled) && !is_map_name(spelled))
            throw UserError{
                tr("there is no file '{}' beside the rules; did you mean '{}'?", name, spelled)};
    }
    throw UserError{tr("there is no file '{}' beside the rules", name)};
}

} // namespace

GhostPicture read_picture(Field const& name, PictureFinder const& find) {
    std::string const file = name.text(longest_pack_path);
    if (!is_png_name(file))
        name.refuse(tr(R"('{}' must name a PNG file, such as "guard.png")", name.name()));
    if (!find) name.refuse(tr("there is no file '{}' beside the rules", file));
    try {
        GhostPicture picture = decoded_picture(file, find(file));
        if (is_all_transparent(picture))
            name.refuse(tr("'{}' is all transparent, so the ghost could not be seen", file));
        return picture;
    } catch (UserError const& error) {
        name.refuse(error.what());
    }
}

Rgb color_of_picture(GhostPicture const& picture) {
    std::array<std::int64_t, 3> sums{1, 1, 1}; // So that black becomes grey.
    for (std::size_t pixel = 0; pixel < picture.rgba.size(); pixel += 4) {
        for (std::size_t part = 0; part < sums.size(); ++part)
            sums[part] += picture.rgba[pixel + part] * picture.rgba[pixel + 3];
    }
    auto const level = [brightest = std::ranges::max(sums)](std::int64_t sum) {
        return static_cast<std::uint8_t>(240 * sum / brightest);
    };
    return {level(sums[0]), level(sums[1]), level(sums[2])};
}

PictureFinder pictures_in(Path const& folder) {
    return [folder](std::string const& name) {
        std::optional<std::string> const within = path_within(name);
        if (!within)
            throw UserError{
                tr("'{}' leads outside the folder of the rules; put the picture there", name)};
        Path file = folder.empty() ? "." : folder;
        for (Path const& part : path_from_utf8(*within)) {
            file = path_exists(file / part) ? file / part : as_spelled_on_disk(file / part);
            if (std::error_code gone; std::filesystem::is_symlink(file, gone))
                throw UserError{tr("'{}' is a link, which could lead outside the folder of the "
                                   "rules; put the file itself there",
                                   shown(part))};
        }
        if (!is_file(file)) refuse_missing_picture(file, name);
        return read_file(file, max_picture_bytes);
    };
}

std::map<std::string, std::string> pictures_of(Rules const& rules) {
    std::map<std::string, std::string> files;
    for (Character const& ghost : rules.cast) {
        if (ghost.picture) files[ghost.picture->file] = ghost.picture->png;
    }
    return files;
}

} // namespace ghostreef
