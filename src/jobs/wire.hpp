#pragma once

#include <boost/pfr/core.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "jobs/job.hpp"

namespace clusterlab::jobs {

/// One end of a plain value's way to or from a worker. Both ends are the same build, so the bytes carry no names or
/// version, and a function travels as its address.
///
/// The head holds all but the long arrays. Those follow in pieces, so that no step takes long however large the value
/// is. Numbers are copied straight from their place in one value to their place in the other.
class Wire {
 public:
  template <class T>
  static Boxed box(T value) {
    return {std::make_shared<T>(std::move(value)), [](Wire& wire, Boxed& self) {
              if (wire.receiving_) self.value = std::make_shared<T>();
              wire.walk(self.as<T>());
            }};
  }

  static Wire sending(Boxed value);
  /// The value is whole once each piece has been filled, in order.
  static Wire receiving(std::string_view head);
  /// A file's contents, as pieces with no head. Those past the end of `contents` are to be filled.
  static Wire ofFile(std::string contents, std::size_t size);

  const Boxed& value() const { return value_; }
  std::string_view head() const { return head_; }
  std::size_t bytesInPieces() const { return bytesInPieces_; }
  std::size_t pieces() const { return pieces_.size(); }
  /// Good until the next is asked for.
  std::span<char> piece(std::size_t index) const { return pieces_[index](); }

 private:
  static constexpr std::size_t longestInHead = 16 << 10;
  static constexpr std::size_t pieceBytes = 4 << 20;
  static constexpr std::size_t mostItemsInHead = 1 << 10;
  static constexpr std::size_t itemsPerPiece = 1 << 15;

  /// Walks the items from one index up to another. A receiver makes them first.
  using WalkItems = std::function<void(Wire&, std::size_t, std::size_t)>;

  void copy(void* place, std::size_t bytes);
  /// Sends a count, or receives one.
  std::size_t count(std::size_t sent);
  void addPacks(std::size_t size, const WalkItems& walkItems);

  template <class Array>
  void addPieces(Array& items, std::size_t size) {
    constexpr std::size_t itemBytes = sizeof items[0];
    if (items.size() < size) items.reserve(size);
    bytesInPieces_ += size * itemBytes;
    for (std::size_t from = 0; from < size; from += pieceBytes / itemBytes) {
      pieces_.emplace_back([&items, from, to = std::min(size, from + pieceBytes / itemBytes)] {
        if (items.size() < to) items.resize(to);
        return std::span(reinterpret_cast<char*>(&items[from]), (to - from) * itemBytes);
      });
    }
  }

  template <class Array>
  void walkArray(Array& items) {
    const std::size_t size = count(items.size());
    if (!isPack_ && size * sizeof items[0] > longestInHead) return addPieces(items, size);
    if (receiving_) items.resize(size);
    copy(items.data(), size * sizeof items[0]);
  }

  // One walk serves both directions, which halves the code.

  template <class T>
  void walk(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy(static_cast<void*>(&value), sizeof value);
    } else {
      boost::pfr::for_each_field(value, [this](auto& field) { this->walk(field); });
    }
  }

  void walk(std::string& letters);
  void walk(Boxed& boxed);

  template <class T>
  void walk(std::vector<T>& items) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      walkArray(items);
    } else {
      const std::size_t size = count(items.size());
      if (receiving_) {
        items.clear();
        items.reserve(size);
      }
      const auto walkItems = [&items](Wire& wire, std::size_t from, std::size_t to) {
        if (wire.receiving_) items.resize(to);
        for (std::size_t at = from; at < to; ++at) wire.walk(items[at]);
      };
      if (isPack_ || size <= mostItemsInHead) return walkItems(*this, 0, size);
      addPacks(size, walkItems);
    }
  }

  template <class T>
  void walk(std::optional<T>& maybe) {
    if (count(maybe ? 1 : 0) == 0) return;
    if (receiving_) maybe.emplace();
    walk(*maybe);
  }

  template <class T>
  void walk(std::shared_ptr<const T>& shared) {
    const std::size_t place = count(std::find(shared_.begin(), shared_.end(), shared) - shared_.begin());
    if (place < shared_.size()) {
      if (receiving_) shared = std::static_pointer_cast<const T>(shared_[place]);
      return;
    }
    if (receiving_) shared = std::make_shared<T>();
    if (!isPack_) shared_.push_back(shared);
    walk(const_cast<T&>(*shared));
  }

  template <class... Parts>
  void walk(std::tuple<Parts...>& parts) {
    std::apply([&](Parts&... part) { (walk(part), ...); }, parts);
  }

  template <class... Choices>
  void walk(std::variant<Choices...>& chosen) {
    const std::size_t index = count(chosen.index());
    std::size_t place = 0;
    ((place++ == index ? walk(receiving_ ? chosen.template emplace<Choices>() : *std::get_if<Choices>(&chosen))
                       : void()),
     ...);
  }

  Boxed value_;
  bool receiving_ = false;
  /// A pack is itself a piece, so all of it goes in its head.
  bool isPack_ = false;
  /// Set where a walk only counts the bytes that it would send.
  std::optional<std::size_t> measured_;
  /// What is shared travels once, and is shared at the other end too.
  std::vector<std::shared_ptr<const void>> shared_{nullptr};
  std::string head_;
  std::string_view unread_;
  std::size_t bytesInPieces_ = 0;
  std::vector<std::function<std::span<char>()>> pieces_;
};

} // namespace clusterlab::jobs
