// A stand-in for other drivers, loaded in front of Mesa with LD_PRELOAD. It calls
// itself a GPU, and gives exactly the OpenGL version asked for, as NVIDIA's does.
//
//   STANDIN_MAX_MINOR=1   refuses versions above 4.1, as macOS does
//   STANDIN_GPUS=3        has so many NVIDIA cards on EGL, in the reverse of CUDA's order
//   STANDIN_MAKER=NVIDIA  names this maker in its version, in place of Mesa
//   STANDIN_FREE_KIB=512  has GL_NVX_gpu_memory_info, with so much free
//   STANDIN_BREAK=TEXT    gets the carries wrong in every shader that has TEXT in it
//   STANDIN_LOSS=reset    tells robust contexts of a reset, and makes no context while that lasts
//   STANDIN_LOSS=purge    reads zeros from all memory, and tells nobody
//   STANDIN_AT_DRAW=1000  is when that happens: at this draw,
//   STANDIN_AT_FILE=NAME  or at the first after this file appears
//
// A reset lasts until its status has been asked for a few times, and a purge until
// the program sets a context up again.

#define _GNU_SOURCE
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GLX_MINOR = 0x2092, GLX_FLAGS = 0x2094, GLX_ROBUST = 4, GLX_RESET_STRATEGY = 0x8256, NVX_FREE = 0x9049, MOST_GPUS = 8 };
enum { POLLS_OF_A_RESET = 20 };

static _Atomic int minor, robust, card, draws, struck, mended, polls;
static char cards[MOST_GPUS];
static EGLDeviceEXT mesaDevice;

#define REAL(type, name) ((type)lookUp(name))

static void *realDlsym(void *library, const char *name) {
    void *(*real)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    return real(library, name);
}

static void *lookUp(const char *name) {
    int egl = strncmp(name, "egl", 3) == 0;
    void *library = dlopen(egl ? "libEGL.so.1" : "libGLX.so.0", RTLD_NOW);
    void *(*real)(const char *) = realDlsym(library, egl ? "eglGetProcAddress" : "glXGetProcAddressARB");
    return real(name);
}

static int number(const char *variable, int otherwise) { return getenv(variable) ? atoi(getenv(variable)) : otherwise; }

static int lost(const char *how) { return struck && !mended && strcmp(getenv("STANDIN_LOSS"), how) == 0; }

static void draw(GLenum mode, GLint first, GLsizei count) {
    const char *file = getenv("STANDIN_AT_FILE");
    if (++draws == number("STANDIN_AT_DRAW", -1) || (file && access(file, F_OK) == 0)) struck = 1;
    REAL(PFNGLDRAWARRAYSPROC, "glDrawArrays")(mode, first, count);
}

// Notes what a list of attributes asks for, and leaves out the robustness that
// llvmpipe may lack. Returns whether the version can be had.
static int readRequest(const int *list, int *plain, int end, int minorName, int strategyName) {
    robust = 0;
    for (; *list != end; list += 2) {
        if (list[0] == minorName) minor = list[1];
        if (list[0] == strategyName) robust = 1;
        if (list[0] == strategyName || list[0] == EGL_GENERATE_RESET_ON_VIDEO_MEMORY_PURGE_NV) continue;
        *plain++ = list[0];
        *plain++ = list[0] == GLX_FLAGS ? list[1] & ~GLX_ROBUST : list[1];
    }
    *plain = end;
    if (lost("reset") && polls < POLLS_OF_A_RESET) return 0;
    if (lost("reset")) mended = 1;
    return minor <= number("STANDIN_MAX_MINOR", 6);
}

static void *createGLX(void *display, void *config, void *share, int direct, const int *list) {
    int plain[64];
    if (!readRequest(list, plain, 0, GLX_MINOR, GLX_RESET_STRATEGY)) return NULL;
    return REAL(void *(*)(void *, void *, void *, int, const int *), "glXCreateContextAttribsARB")(display, config, share, direct, plain);
}

static const char *extensionsOfGLX(void *display, int screen) {
    static char text[8192];
    const char *real = REAL(const char *(*)(void *, int), "glXQueryExtensionsString")(display, screen);
    snprintf(text, sizeof text, "GLX_ARB_create_context_robustness %s", real);
    return text;
}

static EGLContext createEGL(EGLDisplay display, EGLConfig config, EGLContext share, const EGLint *list) {
    int plain[64];
    if (!readRequest(list, plain, EGL_NONE, EGL_CONTEXT_MINOR_VERSION, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY)) return NULL;
    return REAL(PFNEGLCREATECONTEXTPROC, "eglCreateContext")(display, config, share, plain);
}

static EGLBoolean queryDevices(EGLint room, EGLDeviceEXT *devices, EGLint *count) {
    if (!REAL(PFNEGLQUERYDEVICESEXTPROC, "eglQueryDevicesEXT")(room, devices, count)) return EGL_FALSE;
    mesaDevice = devices[*count - 1];
    *count = number("STANDIN_GPUS", 1);
    for (int i = 0; i < *count; i++) devices[i] = &cards[*count - 1 - i];
    return EGL_TRUE;
}

static const char *deviceString(EGLDeviceEXT device, EGLint name) { return "EGL_NV_device_cuda"; }

// CUDA numbers the cards that CUDA_VISIBLE_DEVICES lists, here by single digits.
static EGLBoolean deviceAttribute(EGLDeviceEXT device, EGLint name, EGLAttrib *value) {
    const char *mask = getenv("CUDA_VISIBLE_DEVICES"), *found = mask ? strchr(mask, '0' + ((char *)device - cards)) : NULL;
    *value = found ? (found - mask) / 2 : (char *)device - cards;
    return name == EGL_CUDA_DEVICE_NV && (found || !mask);
}

static EGLDisplay display(EGLenum platform, void *device, const EGLint *list) {
    card = (char *)device - cards;
    return REAL(PFNEGLGETPLATFORMDISPLAYEXTPROC, "eglGetPlatformDisplayEXT")(platform, mesaDevice, list);
}

static const GLubyte *getString(GLenum name) {
    static __thread char text[64];
    if (name == GL_RENDERER) {
        snprintf(text, sizeof text, "Stand-in GPU %c", 'A' + card);
    } else if (name == GL_VERSION) {
        snprintf(text, sizeof text, "4.%d.0 %s 1.0", minor, getenv("STANDIN_MAKER") ? getenv("STANDIN_MAKER") : "Mesa");
    } else {
        return REAL(PFNGLGETSTRINGPROC, "glGetString")(name);
    }
    return (GLubyte *)text;
}

static const GLubyte *getExtension(GLenum name, GLuint i) {
    if (i == 0 && getenv("STANDIN_FREE_KIB")) return (GLubyte *)"GL_NVX_gpu_memory_info";
    return REAL(PFNGLGETSTRINGIPROC, "glGetStringi")(name, i);
}

static void getInteger(GLenum name, GLint *value) {
    if (name == GL_MINOR_VERSION) {
        if (lost("purge")) mended = 1;
        *value = minor;
    } else if (name == NVX_FREE) {
        *value = number("STANDIN_FREE_KIB", 0);
    } else {
        REAL(PFNGLGETINTEGERVPROC, "glGetIntegerv")(name, value);
    }
}

// Each context, which here is each thread, hears of a reset at least once.
static GLenum resetStatus(void) {
    static __thread int told;
    if (!robust || !lost("reset")) return GL_NO_ERROR;
    return !told++ || ++polls < POLLS_OF_A_RESET ? GL_UNKNOWN_CONTEXT_RESET : GL_NO_ERROR;
}

static void readPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void *data) {
    REAL(PFNGLREADPIXELSPROC, "glReadPixels")(x, y, width, height, format, type, data);
    if (format == GL_RGBA_INTEGER && lost("purge")) memset(data, 0, 16 * (size_t)width * height);
}

static void readBuffer(GLenum target, GLintptr offset, GLsizeiptr size, void *data) {
    REAL(PFNGLGETBUFFERSUBDATAPROC, "glGetBufferSubData")(target, offset, size, data);
    if (lost("purge")) memset(data, 0, size);
}

static void shaderSource(GLuint shader, GLsizei count, const GLchar *const *texts, const GLint *lengths) {
    char *copy = count == 1 && !lengths ? strdup(texts[0]) : NULL, *carry = copy ? strstr(copy, "before >> 31") : NULL;
    if (carry && getenv("STANDIN_BREAK") && strstr(copy, getenv("STANDIN_BREAK"))) carry[strlen("before >> 3")] = '0';
    REAL(PFNGLSHADERSOURCEPROC, "glShaderSource")(shader, count, copy ? (const GLchar *const *)&copy : texts, lengths);
    free(copy);
}

static void *procAddress(const char *name) {
    static const struct {
        const char *name;
        void *function;
    } ours[] = {
        {"glXCreateContextAttribsARB", createGLX}, {"eglCreateContext", createEGL}, {"eglQueryDevicesEXT", queryDevices},
        {"eglQueryDeviceStringEXT", deviceString}, {"eglQueryDeviceAttribEXT", deviceAttribute}, {"eglGetPlatformDisplayEXT", display},
        {"glGetString", getString}, {"glGetStringi", getExtension}, {"glGetIntegerv", getInteger},
        {"glGetGraphicsResetStatus", resetStatus}, {"glGetGraphicsResetStatusARB", resetStatus},
        {"glDrawArrays", draw}, {"glReadPixels", readPixels}, {"glGetBufferSubData", readBuffer}, {"glShaderSource", shaderSource},
    };
    for (size_t i = 0; i < sizeof ours / sizeof ours[0]; i++) {
        if (strcmp(name, ours[i].name) == 0) return ours[i].function;
    }
    return lookUp(name);
}

void *glXGetProcAddress(const char *name) { return procAddress(name); }

void *dlsym(void *library, const char *name) {
    if (strcmp(name, "glXQueryExtensionsString") == 0) return extensionsOfGLX;
    int isLookUp = strcmp(name, "eglGetProcAddress") == 0 || strncmp(name, "glXGetProcAddress", strlen("glXGetProcAddress")) == 0;
    return isLookUp ? (void *)procAddress : realDlsym(library, name);
}
