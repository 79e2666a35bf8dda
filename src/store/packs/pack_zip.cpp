#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "packs/pack_source.hpp"

#include <zip.h>

namespace ghostreef {
namespace {

template <auto Release>
struct ReleasedBy {
    void operator()(auto* handle) const { Release(handle); }
};
using ZipReader = std::unique_ptr<zip_t, ReleasedBy<zip_discard>>;
using ZipMember = std::unique_ptr<zip_file_t, ReleasedBy<zip_fclose>>;

/// `bytes` must outlive it.
ZipReader zip_reader_of(std::string const& bytes) {
    std::string const no_zip = tr("it is neither a folder nor a zip");
    if (bytes.empty()) throw UserError{no_zip}; // libzip would take it for a new one.
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    ZipReader zip{source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, &error)};
    std::string const cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (zip) return zip;
    zip_source_free(source);
    throw UserError{bytes.starts_with("PK") ? tr("the zip is cut short or damaged ({})", cause)
                                            : no_zip};
}

std::string read_zip_file(Path const& file) {
    std::string bytes = read_file(file, most_pack_bytes);
    if (bytes.size() > most_pack_bytes)
        throw UserError{tr("it is larger than the limit of {} MiB", most_pack_bytes >> 20U)};
    return bytes;
}

/// By their marks in its index, as libzip takes seconds to open a zip that has far too many.
std::uint64_t count_zip_entries(std::string_view bytes) {
    constexpr std::string_view mark = "PK\1\2";
    std::uint64_t count = 0;
    for (std::size_t at = bytes.find(mark); at != std::string_view::npos;
         at = bytes.find(mark, at + 1))
        ++count;
    return count;
}

class PackZip final : public PackSource {
public:
    explicit PackZip(Path const& file) : bytes_(read_zip_file(file)) {
        check_entry_count(count_zip_entries(bytes_));
        zip_ = zip_reader_of(bytes_);
        zip_uint64_t const count = zip_get_num_entries(zip_.get(), 0);
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t facts;
            // A name that is not UTF-8 is read as code page 437, as the zip format says.
            if (zip_stat_index(zip_.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0)
                throw UserError{tr("the zip is damaged ({})", zip_strerror(zip_.get()))};
            std::string const name = facts.name;
            if (name.ends_with('/') || name.ends_with('\\')) continue;
            char const* const stored = zip_get_name(zip_.get(), index, ZIP_FL_ENC_RAW);
            add({name, facts.size, !is_link(index), stored != nullptr && is_utf8(stored)});
            indices_.push_back(index);
        }
    }

    [[nodiscard]] std::string read(std::size_t entry) const override {
        auto const refusal = [&](std::string_view cause) {
            return UserError{tr("'{}' cannot be read from the zip: {}",
                                printable(entries()[entry].name), cause)};
        };
        ZipMember const member{zip_fopen_index(zip_.get(), indices_[entry], 0)};
        if (!member) {
            bool const is_locked = zip_error_code_zip(zip_get_error(zip_.get())) == ZIP_ER_NOPASSWD;
            throw refusal(is_locked ? tr("it has a password") : zip_strerror(zip_.get()));
        }
        // One byte more shows a size that lies, and takes the reader to the checksum at the end.
        std::uint64_t const size = entries()[entry].size;
        std::string bytes(size + 1, '\0');
        std::uint64_t filled = 0;
        for (zip_int64_t count = 1; count > 0 && filled <= size; filled += count) {
            count = zip_fread(member.get(), &bytes[filled], bytes.size() - filled);
            if (count < 0) throw refusal(tr("it is damaged ({})", zip_file_strerror(member.get())));
        }
        if (filled != size) throw refusal(tr("it is damaged (its size is not what the zip says)"));
        bytes.pop_back();
        return bytes;
    }

    [[nodiscard]] std::optional<Path> file_on_disk(std::size_t /*entry*/) const override {
        return std::nullopt;
    }

private:
    [[nodiscard]] bool is_link(zip_uint64_t index) const {
        constexpr zip_uint32_t unix_file_type = 0170000;
        constexpr zip_uint32_t unix_link = 0120000;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
        return system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & unix_file_type) == unix_link;
    }

    std::string bytes_;
    ZipReader zip_;
    std::vector<zip_uint64_t> indices_;
};

} // namespace

std::unique_ptr<PackSource> open_pack_zip(Path const& zip) {
    return std::make_unique<PackZip>(zip);
}

} // namespace ghostreef
