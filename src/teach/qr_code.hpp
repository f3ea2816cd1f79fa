#pragma once

#include <string>
#include <vector>

namespace clusterlab::teach {

/// Its squares row by row, with the light border that scanners need. Empty if the code would be too fine for a
/// phone at the back of a room.
std::vector<bool> qrCode(const std::string& address);

} // namespace clusterlab::teach
