//go:build cgo && nogui

// go-gl names this one function of libGL, which only the window calls. With it
// defined here, the library also loads on a machine that has no OpenGL.
__attribute__((visibility("hidden"))) void *glXGetProcAddress(const unsigned char *name) { return 0; }
