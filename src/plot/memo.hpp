#pragma once

#include <memory>
#include <optional>
#include <tuple>

namespace clusterlab::plot {

/// Stands for a shared result in a key, without keeping it alive.
class Identity {
 public:
  template <class T>
  explicit(false) Identity(const std::shared_ptr<T>& shared) : address_(shared.get()), owner_(shared) {}

  bool operator==(const Identity& other) const {
    return address_ == other.address_ && !owner_.owner_before(other.owner_) && !other.owner_.owner_before(owner_);
  }

 private:
  const void* address_;
  std::weak_ptr<const void> owner_;
};

/// Keeps the value that was made for the latest key.
template <class Value, class... Key>
class Memo {
 public:
  template <class Make>
  const std::shared_ptr<const Value>& get(const std::tuple<Key...>& key, Make make) {
    if (!key_ || !(*key_ == key)) {
      value_ = std::make_shared<const Value>(make());
      key_ = key;
    }
    return value_;
  }

 private:
  std::optional<std::tuple<Key...>> key_;
  std::shared_ptr<const Value> value_;
};

} // namespace clusterlab::plot
