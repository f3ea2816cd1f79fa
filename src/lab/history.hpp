#pragma once

#include <cstddef>
#include <vector>

#include "lab/document.hpp"

namespace clusterlab::lab {

/// The documents that undo and redo go to. The oldest are forgotten when they hold too much memory, but never the
/// one next to the present.
class History {
 public:
  static constexpr std::size_t usualBytes = std::size_t{128} << 20;

  explicit History(std::size_t budget = usualBytes) : budget_(budget) {}

  /// Makes `before` the next to undo to, and forgets what could be redone.
  void record(Document before);
  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  Document undo(Document present);
  Document redo(Document present);
  /// About how much memory its documents hold.
  std::size_t bytes() const;

 private:
  struct Entry {
    Document document;
    std::size_t ownBytes = 0;
    /// Counted once for neighbours that share their data.
    std::size_t dataBytes = 0;
  };

  static void push(std::vector<Entry>& entries, Document document);
  static Document move(std::vector<Entry>& from, std::vector<Entry>& to, Document present);

  std::size_t budget_;
  std::vector<Entry> past_;
  std::vector<Entry> future_;
};

} // namespace clusterlab::lab
