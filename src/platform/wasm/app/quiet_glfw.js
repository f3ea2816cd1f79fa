// Emscripten's own glfwInit listens on the window, where it takes the page's keys, wheel and touches and keeps a
// removed lab alive. This one listens to nothing: the element hears its own input.
addToLibrary({
  glfwInit__deps: ["$GLFW", "$Browser"],
  glfwInit: () => {
    Browser.initted = true;
    GLFW.defaultWindowHints();
    GLFW.windows = [];
    GLFW.scale = 1;
    return 1;
  },

  // GLFW opens its window on the module's canvas.
  useCanvas__deps: ["$Emval"],
  useCanvas: (handle) => {
    Module.canvas = Emval.toValue(handle);
  },
});
