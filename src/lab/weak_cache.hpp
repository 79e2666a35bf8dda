#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

namespace ghostreef {

/// Hands out one value for a key for as long as anyone holds it.
template <class Key, class Value>
class WeakCache {
public:
    template <class Make>
    std::shared_ptr<Value const> get(Key const& key, Make const& make) {
        std::scoped_lock const lock{mutex_};
        if (values_.size() > next_sweep_) {
            std::erase_if(values_, [](auto const& entry) { return entry.second.expired(); });
            next_sweep_ = 2 * values_.size();
        }
        std::weak_ptr<Value const>& known = values_[key];
        std::shared_ptr<Value const> value = known.lock();
        if (!value) known = value = make();
        return value;
    }

private:
    std::mutex mutex_;
    std::unordered_map<Key, std::weak_ptr<Value const>> values_;
    std::size_t next_sweep_ = 0;
};

} // namespace ghostreef
