#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "packs/pack_source.hpp"

#include <zip.h>

#include <memory>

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

/// By their marks in its index, as libzip takes seconds to open a zip that has far too many.
std::uint64_t count_zip_entries(std::string_view bytes) {
    constexpr std::string_view mark = "PK\1\2";
    std::uint64_t count = 0;
    for (std::size_t at = bytes.find(mark); at != std::string_view::npos;
         at = bytes.find(mark, at + 1))
        ++count;
    return count;
}

/// Shared by its entries, which are read only when they are needed.
struct OpenZip {
    std::string bytes;
    ZipReader reader;
};

std::string read_member(zip_t* zip, zip_stat_t const& facts) {
    auto const refusal = [&](std::string_view cause) {
        return UserError{tr("'{}' cannot be read from the zip: {}", printable(facts.name), cause)};
    };
    ZipMember const member{zip_fopen_index(zip, facts.index, 0)};
    if (!member) {
        bool const is_locked = zip_error_code_zip(zip_get_error(zip)) == ZIP_ER_NOPASSWD;
        throw refusal(is_locked ? tr("it has a password") : zip_strerror(zip));
    }
    // One byte more shows a size that lies, and takes the reader to the checksum at the end.
    std::string bytes(facts.size + 1, '\0');
    std::uint64_t filled = 0;
    for (zip_int64_t count = 1; count > 0 && filled <= facts.size; filled += count) {
        count = zip_fread(member.get(), &bytes[filled], bytes.size() - filled);
        if (count < 0) throw refusal(tr("it is damaged ({})", zip_file_strerror(member.get())));
    }
    if (filled != facts.size)
        throw refusal(tr("it is damaged (its size is not what the zip says)"));
    bytes.pop_back();
    return bytes;
}

bool is_link(zip_t* zip, zip_uint64_t index) {
    constexpr zip_uint32_t unix_file_type = 0170000;
    constexpr zip_uint32_t unix_link = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & unix_file_type) == unix_link;
}

} // namespace

std::vector<PackEntry> list_zip(Path const& file, SizeLimits limits) {
    auto const open = std::make_shared<OpenZip>();
    std::error_code named_by_reading;
    std::uintmax_t const size = std::filesystem::file_size(file, named_by_reading);
    bool const is_too_large = !named_by_reading && size > limits.bytes;
    if (!is_too_large) open->bytes = read_file(file, limits.bytes);
    if (is_too_large || open->bytes.size() > limits.bytes)
        throw UserError{tr("it is larger than the limit of {} MiB", limits.bytes >> 20U)};
    check_entry_count(count_zip_entries(open->bytes), limits);
    open->reader = zip_reader_of(open->bytes);
    zip_t* const zip = open->reader.get();

    std::vector<PackEntry> entries;
    std::uint64_t unpacked = 0;
    zip_uint64_t const count = zip_get_num_entries(zip, 0);
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        // A name that is not UTF-8 is read as code page 437, as the zip format says.
        if (zip_stat_index(zip, index, ZIP_FL_ENC_GUESS, &facts) != 0)
            throw UserError{tr("the zip is damaged ({})", zip_strerror(zip))};
        std::string const name = facts.name;
        if (name.ends_with('/') || name.ends_with('\\')) continue;
        add_to_unpacked_size(unpacked, facts.size, limits);
        char const* const stored = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
        entries.push_back({name, facts.size, !is_link(zip, index),
                           stored != nullptr && is_utf8(stored),
                           [open, facts] { return read_member(open->reader.get(), facts); }});
    }
    return entries;
}

} // namespace ghostreef
