#include "ghostreef/lab/move_log.hpp"

#include <algorithm>

namespace ghostreef {

MoveLog::Chunk::~Chunk() {
    // A long chain would overflow the stack if each chunk freed the next.
    while (earlier.use_count() == 1) earlier = std::shared_ptr{earlier->earlier};
}

void MoveLog::seal() {
    sealed_ = std::make_shared<Chunk>(std::move(sealed_), recent_);
    size_ = 0;
}

std::string MoveLog::text() const {
    std::string text{recent_.rend() - size_, recent_.rend()};
    for (Chunk const* chunk = sealed_.get(); chunk != nullptr; chunk = chunk->earlier.get())
        text.append(chunk->letters.rbegin(), chunk->letters.rend());
    std::ranges::reverse(text);
    return text;
}

} // namespace ghostreef
