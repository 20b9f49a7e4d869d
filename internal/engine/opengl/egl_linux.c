// EGL is loaded at run time, so that a machine without it gets a message and
// can still use the CPU.

#include <dlfcn.h>
#include <stddef.h>

#include "egl_linux.h"

static PFNEGLGETPROCADDRESSPROC lookup;

#define EGL(type, name) ((PFN##type##PROC)lookup(name))

int lifeplusLoadEGL(void) {
    void *library = dlopen("libEGL.so.1", RTLD_NOW);
    if (library) lookup = (PFNEGLGETPROCADDRESSPROC)dlsym(library, "eglGetProcAddress");
    return lookup && lookup("eglQueryDevicesEXT") && lookup("eglQueryDeviceStringEXT") && lookup("eglGetPlatformDisplayEXT");
}

void *lifeplusProcAddress(const char *name) { return (void *)lookup(name); }

int lifeplusDevices(EGLDeviceEXT *devices, int room) {
    EGLint n = 0;
    return EGL(EGLQUERYDEVICESEXT, "eglQueryDevicesEXT")(room, devices, &n) ? n : 0;
}

const char *lifeplusExtensions(EGLDeviceEXT device) {
    return EGL(EGLQUERYDEVICESTRINGEXT, "eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
}

// Needs EGL_NV_device_cuda. Returns -1 if CUDA does not know the device.
int lifeplusCUDANumber(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICEATTRIBEXTPROC query = EGL(EGLQUERYDEVICEATTRIBEXT, "eglQueryDeviceAttribEXT");
    EGLAttrib number = -1;
    return query && query(device, EGL_CUDA_DEVICE_NV, &number) ? (int)number : -1;
}

// Needs EGL_EXT_device_persistent_id, which older headers lack.
int lifeplusUUID(EGLDeviceEXT device, unsigned char *uuid) {
    const EGLint deviceUUID = 0x335C;
    EGLBoolean (*query)(EGLDeviceEXT, EGLint, EGLint, void *, EGLint *) = (void *)lookup("eglQueryDeviceBinaryEXT");
    EGLint size = 0;
    return query && query(device, deviceUUID, 16, uuid, &size) && size == 16;
}

// Asks first to be told of resets and of purged video memory, then of resets
// alone, and then of neither: a driver refuses what it does not know.
static EGLContext create(EGLDisplay display, EGLConfig config, EGLint minor) {
    EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, minor,
                       EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                       EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
                       EGL_GENERATE_RESET_ON_VIDEO_MEMORY_PURGE_NV, EGL_TRUE, EGL_NONE};
    EGLContext context = EGL_NO_CONTEXT;
    for (int end = 10; end >= 6 && !context; end -= 2) {
        wanted[end] = EGL_NONE;
        context = EGL(EGLCREATECONTEXT, "eglCreateContext")(display, config, EGL_NO_CONTEXT, wanted);
    }
    return context;
}

// Asks for 4.3, which has compute shaders, and then for 4.1.
int lifeplusBind(EGLDeviceEXT device, lifeplusContext *c) {
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config;
    EGLint configs = 0;
    c->display = EGL(EGLGETPLATFORMDISPLAYEXT, "eglGetPlatformDisplayEXT")(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (!c->display || !EGL(EGLINITIALIZE, "eglInitialize")(c->display, NULL, NULL) ||
        !EGL(EGLBINDAPI, "eglBindAPI")(EGL_OPENGL_API) ||
        !EGL(EGLCHOOSECONFIG, "eglChooseConfig")(c->display, wanted, &config, 1, &configs) || configs == 0) {
        return LIFEPLUS_NO_DRIVER;
    }
    for (EGLint minor = 3; minor >= 1; minor -= 2) {
        c->context = create(c->display, config, minor);
        if (!c->context) continue;
        if (EGL(EGLMAKECURRENT, "eglMakeCurrent")(c->display, EGL_NO_SURFACE, EGL_NO_SURFACE, c->context)) return LIFEPLUS_BOUND;
        lifeplusRelease(c);
        return LIFEPLUS_NO_DRIVER;
    }
    return LIFEPLUS_TOO_OLD;
}

// The display stays initialized, because the process's other contexts share it.
void lifeplusRelease(lifeplusContext *c) {
    EGL(EGLMAKECURRENT, "eglMakeCurrent")(c->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    EGL(EGLDESTROYCONTEXT, "eglDestroyContext")(c->display, c->context);
}
