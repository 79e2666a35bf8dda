#pragma once

#include "ghostreef/store/packs/pack_catalogue.hpp"

#include <string>
#include <utility>

namespace ghostreef {

/// Notices when a file of a pack is saved. Make it before the pack is read, to miss no save.
class PackWatch {
public:
    explicit PackWatch(Path pack) : pack_(std::move(pack)), stamp_(pack_stamp(pack_)) {}

    /// Whether anything has changed since the last look.
    bool look() {
        std::string const before = std::exchange(stamp_, pack_stamp(pack_));
        return stamp_ != before;
    }

private:
    Path pack_;
    std::string stamp_;
};

} // namespace ghostreef
