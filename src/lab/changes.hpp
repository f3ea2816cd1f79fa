#pragma once

#include <span>

#include "lab/action.hpp"

// The changes that actions are made of. Each also drops whatever it makes meaningless.
namespace clusterlab::lab {

using SharedData = std::shared_ptr<const data::Dataset>;

inline SharedData shared(data::Dataset dataset) { return std::make_shared<const data::Dataset>(std::move(dataset)); }

/// Other data.
void load(Document& document, SharedData dataset);
/// The same data, changed.
void edit(Document& document, SharedData dataset);
void changeSettings(Document& document, std::span<const Set> changes);
/// Given centroids, or a given partition, decide K.
void matchKToStart(Document& document);

} // namespace clusterlab::lab
