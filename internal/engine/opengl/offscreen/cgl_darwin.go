package offscreen

import "github.com/ebitengine/purego"

func bind() (func(), error) {
	library, err := purego.Dlopen("/System/Library/Frameworks/OpenGL.framework/OpenGL", purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	// Each returns 0 if it worked.
	var (
		chooseFormat                       func(attributes *int32, format *uintptr, screens *int32) int32
		create                             func(format, share uintptr, context *uintptr) int32
		destroyFormat, setCurrent, destroy func(uintptr) int32
	)
	purego.RegisterLibFunc(&chooseFormat, library, "CGLChoosePixelFormat")
	purego.RegisterLibFunc(&create, library, "CGLCreateContext")
	purego.RegisterLibFunc(&destroyFormat, library, "CGLDestroyPixelFormat")
	purego.RegisterLibFunc(&setCurrent, library, "CGLSetCurrentContext")
	purego.RegisterLibFunc(&destroy, library, "CGLDestroyContext")

	const profile, core41 = 99, 0x4100 // kCGLPFAOpenGLProfile, kCGLOGLPVersion_GL4_Core
	attributes := []int32{profile, core41, 0}
	var format, context uintptr
	if chooseFormat(&attributes[0], &format, new(int32)) != 0 || format == 0 {
		return nil, errRefused
	}
	defer destroyFormat(format)
	if create(format, 0, &context) != 0 {
		return nil, errRefused
	}
	if setCurrent(context) != 0 {
		destroy(context)
		return nil, errRefused
	}
	return func() {
		setCurrent(0)
		destroy(context)
	}, nil
}
