#include "io/zip_writer.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/files.hpp"

#include <zip.h>

#include <memory>

namespace ghostreef {
namespace {

using ZipBuffer = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Gives up an archive that is being written.
[[noreturn]] void abandon_zip(zip_t* archive) {
    std::string const cause = zip_strerror(archive);
    zip_discard(archive);
    throw UserError{tr("cannot make the zip: {}", cause)};
}

void fill_zip(zip_t* archive, NamedBytes const& files) {
    for (auto const& [name, bytes] : files) {
        zip_source_t* const member = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        zip_int64_t const index = zip_file_add(archive, name.c_str(), member, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(member);
            abandon_zip(archive);
        }
        // By default, anyone could write to the unpacked file.
        constexpr zip_uint32_t ordinary_file = 0100644;
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, ordinary_file << 16U);
    }
    if (zip_close(archive) != 0) abandon_zip(archive);
}

} // namespace

std::string zipped(NamedBytes const& files) {
    ZipBuffer const buffer{zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    zip_t* const archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) throw UserError{tr("cannot make the zip: there is no memory for it")};
    zip_source_keep(buffer.get()); // The archive lets go of it when it is closed.
    fill_zip(archive, files);

    zip_stat_t facts;
    if (zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0) {
        std::string bytes(facts.size, '\0');
        if (zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes))
            return bytes;
    }
    throw UserError{
        tr("cannot make the zip: {}", zip_error_strerror(zip_source_error(buffer.get())))};
}

} // namespace ghostreef
