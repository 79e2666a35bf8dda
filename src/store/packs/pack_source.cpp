#include "packs/pack_source.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

namespace ghostreef {

void PackSource::check_entry_count(std::uint64_t count) {
    if (count > most_pack_entries) {
        throw UserError{
            tr("it has more than the limit of {} entries (files and folders)", most_pack_entries)};
    }
}

void PackSource::add(Entry entry) {
    if (entry.size > most_pack_bytes - bytes_) {
        throw UserError{
            tr("unpacked, it is larger than the limit of {} MiB", most_pack_bytes >> 20U)};
    }
    bytes_ += entry.size;
    entries_.push_back(std::move(entry));
}

bool is_clutter(std::string_view name) {
    return name.starts_with('.') || ascii_lowercase(std::string{name}) == "__macosx";
}

} // namespace ghostreef
