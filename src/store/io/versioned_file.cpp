#include "ghostreef/store/io/versioned_file.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "io/disk.hpp"

namespace ghostreef {
namespace {

void read_if_there(Path const& file, VersionedFile::Read const& read) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) return;
    try {
        read(read_whole_file(file, std::size_t{64} << 20U));
    } catch (FromNewerVersion const& newer) {
        throw UserError{tr("{} is left alone: {}", shown(file), newer.what())};
    }
}

} // namespace

void VersionedFile::load(Read const& read) {
    if (folders_.user.empty()) return;
    Path const file = folders_.user / name_;
    try {
        try {
            read_if_there(file, read);
        } catch (Damaged const&) {
            // Only now is the lock needed, which a read-only folder would refuse.
            FileLock const lock{file};
            read_or_set_aside(file, read);
        }
    } catch (UserError const& error) {
        complain(error.what());
    }
}

bool VersionedFile::update(Read const& read, std::function<std::string()> const& write) {
    try {
        Path const file = folders_.in_user_folder(name_);
        std::error_code shown_by_the_lock;
        std::filesystem::create_directories(file.parent_path(), shown_by_the_lock);
        FileLock const lock{file};
        read_or_set_aside(file, read);
        replace_file(file, write(), [&](Path const& temporary) { read_if_there(temporary, read); });
        last_complaint_.clear();
        is_behind_ = false;
    } catch (UserError const& error) {
        complain(tr("not saved: {}", error.what()));
        is_behind_ = true;
    }
    return !is_behind_;
}

void VersionedFile::complain(std::string const& message) {
    if (message != last_complaint_) complain_(message);
    last_complaint_ = message;
}

void VersionedFile::read_or_set_aside(Path const& file, Read const& read) {
    try {
        read_if_there(file, read);
    } catch (Damaged const& damage) {
        Path const target = link_target(file);
        Path const aside = free_path(Path{target} += ".damaged");
        std::error_code error;
        std::filesystem::rename(target, aside, error);
        if (error) {
            throw UserError{
                tr("{} is damaged and cannot be set aside: {}", shown(file), in_words(error))};
        }
        complain(tr("{} is damaged and was set aside as {}: {}", shown(name_), shown(aside),
                    damage.what()));
    }
}

} // namespace ghostreef
