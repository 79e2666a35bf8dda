#include "support/zip_bytes.hpp"

#include <string_view>

namespace ghostreef {
namespace {

std::string little_endian(std::uint64_t value, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, value >>= 8U) text += static_cast<char>(value & 0xFFU);
    return text;
}

std::uint32_t crc_32(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (char const byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
    }
    return ~crc;
}

/// A deflate stream of blocks that are not compressed.
std::string deflated(std::string_view bytes) {
    std::string stream;
    do {
        std::string_view const block = bytes.substr(0, 0xFFFF);
        bytes.remove_prefix(block.size());
        stream += little_endian(bytes.empty() ? 1 : 0, 1) + little_endian(block.size(), 2) +
                  little_endian(~block.size(), 2);
        stream += block;
    } while (!bytes.empty());
    return stream;
}

} // namespace

std::string zip_bytes(std::vector<ZipEntry> const& entries) {
    constexpr int version = 20;
    constexpr int made_on_unix = 0x300;
    constexpr int deflate = 8;
    std::string files;
    std::string index;
    for (auto const& [name, bytes, claimed_size, unix_mode, has_password] : entries) {
        std::string const stream = deflated(bytes);
        std::string const facts =
            little_endian(version, 2) + little_endian(has_password ? 1 : 0, 2) +
            little_endian(deflate, 2) + little_endian(0, 4) + little_endian(crc_32(bytes), 4) +
            little_endian(stream.size(), 4) +
            little_endian(claimed_size ? *claimed_size : bytes.size(), 4) +
            little_endian(name.size(), 2) + little_endian(0, 2);
        index.append("PK\1\2").append(little_endian(made_on_unix + version, 2)).append(facts);
        index += little_endian(0, 6) + little_endian(unix_mode << 16U, 4) +
                 little_endian(files.size(), 4) + name;
        files.append("PK\3\4").append(facts).append(name).append(stream);
    }
    return files + index + "PK\5\6" + little_endian(0, 4) + little_endian(entries.size(), 2) +
           little_endian(entries.size(), 2) + little_endian(index.size(), 4) +
           little_endian(files.size(), 4) + little_endian(0, 2);
}

} // namespace ghostreef
