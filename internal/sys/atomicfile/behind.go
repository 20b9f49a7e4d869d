package atomicfile

import "os"

// flushEvery is the bytes after which the disk is set to work.
const flushEvery = 8 << 20

// writeBehind sends a large file to the disk while the rest is still being
// made, so that Commit has little left to wait for.
type writeBehind struct {
	file     *os.File
	unsent   int
	flushing chan struct{} // holds one item while a flush runs
}

func newWriteBehind(f *os.File) *writeBehind {
	return &writeBehind{file: f, flushing: make(chan struct{}, 1)}
}

func (w *writeBehind) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	if w.unsent += n; w.unsent >= flushEvery && len(w.flushing) == 0 {
		w.unsent = 0
		w.flushing <- struct{}{}
		go func() {
			startFlush(w.file)
			<-w.flushing
		}()
	}
	return n, err
}

// wait returns when the file is no longer in use.
func (w *writeBehind) wait() { w.flushing <- struct{}{} }
