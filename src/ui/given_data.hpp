#pragma once

#include <memory>
#include <vector>

#include "lab/lab.hpp"

namespace clusterlab::ui {

/// Knows the data that came from the page or as an exercise. Any other, but for the examples, is the reader's own.
class GivenData {
 public:
  /// Call before each frame. A lab with nothing to undo or redo is as its page gave it.
  void follow(const lab::Lab& lab);
  void add(const model::SharedData& data) { given_.push_back(data); }
  /// Whether the document, with its scenes, holds none of the reader's own.
  bool covers(const model::Document& document) const;

 private:
  std::vector<std::weak_ptr<const data::Dataset>> given_;
};

} // namespace clusterlab::ui
