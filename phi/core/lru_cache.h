#pragma once

#include <list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "infermeta/ints.h"

namespace opferry::phi {

/// Cache keys are bytes.
inline void AppendToKey(std::string& key, int64_t value) {
  key.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

inline void AppendToKey(std::string& key, const Ints& values) {
  AppendToKey(key, values.size());
  key.append(reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(int64_t));
}

/// Forgets the least recently used item first. It has no lock.
template <class Item>
class LruCache {
 public:
  /// Null on a miss.
  Item* Find(std::string_view key) {
    const auto found = positions_.find(key);
    if (found == positions_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return &found->second->second;
  }

  /// The key must be new, and `capacity` at least 1.
  Item& Insert(std::string key, Item item, size_t capacity) {
    for (; entries_.size() >= capacity; entries_.pop_back()) {
      positions_.erase(entries_.back().first);
    }
    entries_.emplace_front(std::move(key), std::move(item));
    positions_.emplace(entries_.front().first, entries_.begin());
    return entries_.front().second;
  }

  size_t size() const { return entries_.size(); }

 private:
  using Entries = std::list<std::pair<std::string, Item>>;

  Entries entries_;
  std::unordered_map<std::string_view, typename Entries::iterator> positions_;
};

}  // namespace opferry::phi
