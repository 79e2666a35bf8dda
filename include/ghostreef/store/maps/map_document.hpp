#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// Whether all that the file says is in the map that was read, even if that cannot be played.
bool is_editable(CheckedMap const& read);

/// The file behind a map in the editor.
class MapDocument {
public:
    /// Without a file, or with one that does not exist yet, it holds a map to start from. Throws a
    /// `UserError` if the file has mistakes that saving would wipe out unseen.
    MapDocument(Folders folders, std::optional<Path> file);

    /// The map as it was last loaded or saved.
    [[nodiscard]] Map const& map() const { return map_; }
    [[nodiscard]] std::optional<Path> const& file() const { return file_; }

    /// Of the file as it was then, those that its map alone does not give.
    [[nodiscard]] std::vector<Problem> const& file_warnings() const { return file_warnings_; }

    /// Whether another program has changed the file since then.
    [[nodiscard]] bool changed_on_disk() const;

    /// Of the file's bytes at that time.
    [[nodiscard]] std::string const& signature() const { return signature_; }

    /// For work that began on an earlier state of the file: any other now counts as changed.
    void expect_on_disk(std::string signature) { signature_ = std::move(signature); }

    struct Saved {
        Path file;
        std::string why_a_copy{}; ///< Empty if it was saved in place, or had no place yet.
    };

    /// Saves in place, or in the user's folder if that cannot be done.
    Saved save(Map const& map);

    /// Saves under a new name in the user's folder, which the document then stands for.
    Path save_copy(Map const& map);

    /// Where other files are saved: beside this one, unless that is among the game's own maps or
    /// cannot be written to. Then it is in the user's folder.
    [[nodiscard]] Path home() const;

    /// The map file there with a name that the user typed, as it is spelled if it exists. Throws a
    /// `UserError` if it is no name.
    [[nodiscard]] Path file_called(std::string name) const;

    /// Saves there, over any map, and stands for that file. A map that only had the name of its
    /// old file, or none of its own, takes the new one's.
    void save_as(Map map, Path const& file);

private:
    [[nodiscard]] std::string text_for(Map const& map, Path const& file) const;
    void write(Map const& map, Path const& file);

    Folders folders_;
    std::optional<Path> file_;
    std::string bytes_;
    std::string signature_;
    Map map_;
    std::vector<Problem> file_warnings_;
};

} // namespace ghostreef
