//go:build cgo && !nogui

package platform

// cimgui's archive was built against glibc 2.38, which renamed sscanf. This
// weak definition lets it link against older ones too.

// #include <stdarg.h>
// extern int plain_vsscanf(const char *, const char *, va_list) __asm__("vsscanf");
// __attribute__((weak)) int __isoc23_sscanf(const char *text, const char *format, ...) {
//     va_list args;
//     va_start(args, format);
//     int n = plain_vsscanf(text, format, args);
//     va_end(args);
//     return n;
// }
import "C"
