#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

typedef struct {
    EGLDisplay display;
    EGLContext context;
} lifeplusContext;

enum { LIFEPLUS_BOUND, LIFEPLUS_NO_DRIVER, LIFEPLUS_TOO_OLD };

int lifeplusLoadEGL(void);
void *lifeplusProcAddress(const char *name);
int lifeplusDevices(EGLDeviceEXT *devices, int room);
const char *lifeplusExtensions(EGLDeviceEXT device);
int lifeplusCUDANumber(EGLDeviceEXT device);
int lifeplusUUID(EGLDeviceEXT device, unsigned char *uuid);
int lifeplusBind(EGLDeviceEXT device, lifeplusContext *c);
void lifeplusRelease(lifeplusContext *c);
