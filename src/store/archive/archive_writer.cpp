#include "ghostreef/store/archive/archive.hpp"

#include "archive/folder_listing.hpp"
#include "archive/merged_files.hpp"
#include "ghostreef/base/json.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "io/zip_writer.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

IncomingFiles files_to_archive(Folders const& folders) {
    try {
        return list_user_files(folders.in_user_folder(""), folders);
    } catch (UserError const& cause) {
        throw UserError{tr("cannot make the zip: {}", cause.what())};
    }
}

} // namespace

ArchiveWriter::ArchiveWriter(Folders const& folders)
    : files_(files_to_archive(folders)), zip_(std::make_unique<ZipWriter>()) {
    OrderedJson const manifest{{"kind", archive_kind}, {"version", archive_version}};
    zip_->add(std::string{archive_manifest_name}, manifest.dump(1) + '\n');
}

ArchiveWriter::~ArchiveWriter() = default;

int ArchiveWriter::advance() {
    if (zip_->has_slices_left()) {
        zip_->compress_slice();
    } else if (added_ < files_.entries.size()) {
        add(files_.entries[added_++]);
    } else if (bytes_.empty()) {
        assemble(); // In a step apart from the caller's writing, as both take time.
    } else {
        return 100;
    }
    return static_cast<int>(100 * added_ / (files_.entries.size() + 1));
}

void ArchiveWriter::add(PackEntry const& entry) {
    std::string name = entry.name;
    std::string bytes = entry.read();
    try {
        check_mergeable(name, bytes);
    } catch (Damaged const& damage) {
        // Under its own name it would have the whole zip refused.
        do {
            name += ".damaged";
        } while (std::ranges::count(files_.entries, name, &PackEntry::name) > 0);
        files_.warnings.push_back(
            tr("{} is damaged and was set aside as {}: {}", entry.name, name, damage.what()));
    } catch (FromNewerVersion const& newer) {
        files_.warnings.push_back(
            tr("Only a newer release can open this zip, because of {}: {}", name, newer.what()));
    }
    zip_->add(std::move(name), std::move(bytes));
}

void ArchiveWriter::assemble() {
    bytes_ = zip_->finish();
    if (bytes_.size() <= archive_limits.bytes) return;
    throw UserError{tr("cannot make the zip: {}",
                       tr("it is larger than the limit of {} MiB", archive_limits.bytes >> 20U))};
}

} // namespace ghostreef
