#pragma once

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif defined(__APPLE__)
#define GL_SILENCE_DEPRECATION
#include <OpenGL/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

namespace clusterlab::gl {

#ifdef __EMSCRIPTEN__
constexpr const char* shaderVersion = "#version 300 es";
#else
constexpr const char* shaderVersion = "#version 330 core";
#endif

} // namespace clusterlab::gl
