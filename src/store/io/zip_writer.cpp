#include "io/zip_writer.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace ghostreef {
namespace {

/// A source for libzip that says that its bytes are deflated already.
zip_int64_t serve_member(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    auto& member = *static_cast<ZipWriter::Member*>(state);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_OPEN: member.handed_over = 0; return 0;
    case ZIP_SOURCE_READ: {
        std::size_t const count = member.deflated.copy(
            static_cast<char*>(data), static_cast<std::size_t>(length), member.handed_over);
        member.handed_over += count;
        return static_cast<zip_int64_t>(count);
    }
    case ZIP_SOURCE_STAT: {
        auto& facts = *static_cast<zip_stat_t*>(data);
        facts.size = member.size;
        facts.comp_size = member.deflated.size();
        facts.comp_method = ZIP_CM_DEFLATE;
        facts.crc = member.crc;
        facts.valid |= ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
        return sizeof facts;
    }
    default: return 0;
    }
}

/// Gives up an archive that is being written.
[[noreturn]] void abandon_zip(zip_t* archive) {
    std::string const cause = zip_strerror(archive);
    zip_discard(archive);
    throw UserError{tr("cannot make the zip: {}", cause)};
}

void fill_zip(zip_t* archive, std::deque<ZipWriter::Member>& members) {
    for (ZipWriter::Member& member : members) {
        zip_source_t* const source = zip_source_function(archive, serve_member, &member);
        zip_int64_t const index =
            zip_file_add(archive, member.name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            abandon_zip(archive);
        }
        // By default, anyone could write to the unpacked file.
        constexpr zip_uint32_t ordinary_file = 0100644;
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, ordinary_file << 16U);
    }
    if (zip_close(archive) != 0) abandon_zip(archive);
}

} // namespace

ZipWriter::ZipWriter() {
    if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
}

ZipWriter::~ZipWriter() {
    deflateEnd(&stream_);
}

void ZipWriter::add(std::string name, std::string bytes) {
    while (has_slices_left_) compress_slice();
    deflateReset(&stream_);
    members_.push_back({std::move(name), bytes.size()});
    bytes_ = std::move(bytes);
    has_slices_left_ = true;
}

void ZipWriter::compress_slice() {
    constexpr std::size_t slice = std::size_t{64} << 10U;
    Member& member = members_.back();
    std::size_t const left = bytes_.size() - stream_.total_in;
    has_slices_left_ = left > slice;
    stream_.next_in = reinterpret_cast<Bytef const*>(bytes_.data()) + stream_.total_in;
    stream_.avail_in = static_cast<uInt>(std::min(left, slice));
    member.crc = static_cast<std::uint32_t>(crc32(member.crc, stream_.next_in, stream_.avail_in));
    std::array<char, 16384> chunk{};
    do {
        stream_.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream_.avail_out = static_cast<uInt>(chunk.size());
        deflate(&stream_, has_slices_left_ ? Z_NO_FLUSH : Z_FINISH);
        member.deflated.append(chunk.data(), chunk.size() - stream_.avail_out);
    } while (stream_.avail_out == 0);
}

std::string ZipWriter::finish() {
    while (has_slices_left_) compress_slice();
    std::unique_ptr<zip_source_t, decltype(&zip_source_free)> const buffer{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    zip_t* const archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) throw UserError{tr("cannot make the zip: there is no memory for it")};
    zip_source_keep(buffer.get()); // The archive lets go of it when it is closed.
    fill_zip(archive, members_);

    zip_stat_t facts;
    if (zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0) {
        std::string bytes(static_cast<std::size_t>(facts.size), '\0');
        if (zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes))
            return bytes;
    }
    throw UserError{
        tr("cannot make the zip: {}", zip_error_strerror(zip_source_error(buffer.get())))};
}

} // namespace ghostreef
