#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

namespace clusterlab::gl {

#ifdef __EMSCRIPTEN__
constexpr const char* shaderVersion = "#version 300 es";
#else
constexpr const char* shaderVersion = "#version 330 core";
#endif

} // namespace clusterlab::gl
