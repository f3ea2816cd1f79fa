#pragma once

#include <boost/pfr/core.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace clusterlab::jobs {

/// Copies plain values to or from bytes, field by field, and arrays of numbers in one piece. Both ends are the same
/// build, so the bytes carry no names or version. One walk serves both directions, which halves the code.
class Wire {
 public:
  template <class T>
  static std::string encode(const T& value) {
    Wire measuring(Mode::Measure);
    measuring.walk(const_cast<T&>(value));
    Wire writing(Mode::Write);
    writing.written_.reserve(measuring.measured_);
    writing.walk(const_cast<T&>(value));
    return std::move(writing.written_);
  }

  template <class T>
  static T decode(std::string_view bytes) {
    Wire reading(Mode::Read);
    reading.unread_ = bytes;
    T value;
    reading.walk(value);
    return value;
  }

 private:
  enum class Mode { Measure, Write, Read };

  explicit Wire(Mode mode) : mode_(mode) {}

  void copy(void* place, std::size_t bytes);
  /// Sends a count, or receives one.
  std::size_t count(std::size_t sent);
  bool reading() const { return mode_ == Mode::Read; }

  template <class T>
  void walk(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy(&value, sizeof value);
    } else {
      boost::pfr::for_each_field(value, [this](auto& field) { this->walk(field); });
    }
  }

  void walk(std::string& letters);

  template <class T>
  void walk(std::vector<T>& items) {
    const std::size_t size = count(items.size());
    if (reading()) items = std::vector<T>(size);
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy(items.data(), size * sizeof(T));
    } else {
      for (T& item : items) walk(item);
    }
  }

  template <class T>
  void walk(std::optional<T>& maybe) {
    if (count(maybe ? 1 : 0) == 0) return;
    if (reading()) maybe.emplace();
    walk(*maybe);
  }

  template <class T>
  void walk(std::shared_ptr<const T>& shared) {
    if (count(shared ? 1 : 0) == 0) return;
    if (reading()) shared = std::make_shared<T>();
    walk(const_cast<T&>(*shared));
  }

  template <class... Choices>
  void walk(std::variant<Choices...>& chosen) {
    std::size_t index = chosen.index();
    walk(index);
    std::size_t place = 0;
    ((place++ == index ? walk(reading() ? chosen.template emplace<Choices>() : *std::get_if<Choices>(&chosen))
                       : void()),
     ...);
  }

  Mode mode_;
  std::size_t measured_ = 0;
  std::string written_;
  std::string_view unread_;
};

} // namespace clusterlab::jobs
