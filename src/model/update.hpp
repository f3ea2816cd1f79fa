#pragma once

#include "model/action.hpp"
#include "model/gate.hpp"

namespace clusterlab::model {

struct Updated {
  Document document;
  /// What the sender should know: a choice that no longer fits, or a name that stands for nothing.
  std::string note;
  /// Why the gate does not let it through. Empty if it does.
  std::string refusal;
};

/// What an action leads to. Fails with a message if it cannot apply.
Updated apply(const Document& document, const Action& action, const Sender& sender);

/// The document after an action of its author.
inline Document update(const Document& document, const Action& action) { return apply(document, action, {}).document; }

/// Whether the gate would let the action through. For a control: it works the outcome out only if something is locked.
bool allows(const Document& document, const Action& action, const Sender& sender);

/// The example of a lab that names none.
inline Document firstDocument() { return update({}, Set{"example", "blobs"}); }
/// The first screen of a lab with no settings at all. In this sample, the default start is far from the answer.
inline Document openingDocument() {
  return update({}, SetAll{{{"example", "blobs"}, {"data-seed", "50475"}, {"step", "0"}}});
}

} // namespace clusterlab::model
