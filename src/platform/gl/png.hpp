#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace clusterlab::gl {

std::string encodePng(std::span<const std::uint8_t> rgba, int width, int height);

} // namespace clusterlab::gl
