#pragma once

#include "ghostreef/store/archive/merge.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// An archive is a zip of all of a player's files. `docs/internals/formats.md` has its form.

inline constexpr std::string_view archive_manifest_name = "ghostreef-files.json";
inline constexpr std::string_view archive_kind = "ghostreef files";
inline constexpr int archive_version = 1;
inline constexpr SizeLimits archive_limits{20'000, std::size_t{256} << 20U};

/// By its content. One that the game wrote is known even if it is cut short.
bool is_archive(Path const& file);

/// Checks its manifest, its limits and its names. Throws a `UserError` with the cause.
IncomingFiles open_archive(Path const& zip);

class ZipWriter;

/// Makes an archive in small steps. Each call may throw a `UserError`.
class ArchiveWriter {
public:
    explicit ArchiveWriter(Folders const& folders);
    ~ArchiveWriter();
    ArchiveWriter(ArchiveWriter const&) = delete;
    ArchiveWriter& operator=(ArchiveWriter const&) = delete;

    /// Returns the percent that is done.
    int advance();

    /// The zip, once all is done.
    [[nodiscard]] std::string const& bytes() const { return bytes_; }

    [[nodiscard]] int file_count() const { return static_cast<int>(files_.entries.size()); }
    [[nodiscard]] std::vector<std::string> const& warnings() const { return files_.warnings; }

private:
    void add(PackEntry const& entry);
    void assemble();

    IncomingFiles files_;
    std::size_t added_ = 0;
    std::unique_ptr<ZipWriter> zip_;
    std::string bytes_;
};

} // namespace ghostreef
