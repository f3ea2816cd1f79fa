#pragma once

struct ImFontConfig;

namespace clusterlab::desktop {

/// A font that takes each glyph from the first of the system's fonts to have it. They are read only when needed.
const ImFontConfig* systemFont();

} // namespace clusterlab::desktop
