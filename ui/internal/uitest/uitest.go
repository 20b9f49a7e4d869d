//go:build linux

// Package uitest drives the real window for tests. It starts the program on an
// X server of its own (Xvfb), finds widgets by the names that package widget
// gives them, sends input with xdotool, and takes screenshots.
//
// A test package hands its TestMain over, so that its own binary can act as the
// program:
//
//	func TestMain(m *testing.M) { uitest.Main(m, cli.Main) }
//
// Methods wait for what they need, and fail the test if it does not come.
package uitest

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/probe"
)

const programVariable = "LIFEPLUS_TEST_AS_PROGRAM"

// Main runs the tests, or the program if a test has started this process.
func Main(m *testing.M, program func(args []string) int) {
	if os.Getenv(programVariable) != "" {
		os.Exit(program(os.Args[1:]))
	}
	if signal.Ignored(syscall.SIGHUP) { // as under nohup, which the program must not inherit
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	os.Exit(m.Run())
}

// Program returns a command that runs the program with no display.
func Program(args ...string) *exec.Cmd {
	self, _ := os.Executable() // if unknown, the command fails to start and says so
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), programVariable+"=1", "DISPLAY=")
	cmd.SysProcAttr = endWithTest()
	return cmd
}

// endWithTest leaves no process behind when a test times out.
func endWithTest() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }

// Setup describes the machine that a window opens on.
type Setup struct {
	Screen   image.Point // the default is 1280x720, which the window fills
	Home     string      // the working and config folder; the default is a new one, past the welcome and with More open
	Keyboard string      // a layout that setxkbmap knows; the default is "us"
	Env      []string    // further variables
}

// Window is a running program.
type Window struct {
	Home string

	t       testing.TB
	display string
	server  *os.Process // of the display
	doomed  bool        // it need not end well
	window  string      // its X ID, once known
	report  string
	cmd     *exec.Cmd
	stderr  bytes.Buffer
	exited  chan struct{}
}

// Start is Setup.Start with the defaults.
func Start(t testing.TB, args ...string) *Window { return Setup{}.Start(t, args...) }

// Start runs the program with the arguments, until the test ends.
func (s Setup) Start(t testing.TB, args ...string) *Window {
	t.Helper()
	w := &Window{Home: cmp.Or(s.Home, t.TempDir()), t: t, report: filepath.Join(t.TempDir(), "report.json"), exited: make(chan struct{})}
	w.display, w.server = startServer(t, cmp.Or(s.Screen, image.Pt(1280, 720)))
	if s.Keyboard != "" {
		w.output("setxkbmap", s.Keyboard)
	}
	if s.Home == "" {
		hideHint(t, w.Home)
	}
	w.cmd = Program(args...)
	w.cmd.Dir, w.cmd.Stderr = w.Home, &w.stderr
	w.cmd.Env = append(w.cmd.Env, "DISPLAY="+w.display, "XDG_CONFIG_HOME="+w.Home, probe.Variable+"="+w.report)
	w.cmd.Env = append(w.cmd.Env, "DBUS_SESSION_BUS_ADDRESS=") // or a real desktop would show the file dialogs
	w.cmd.Env = append(w.cmd.Env, s.Env...)
	if err := w.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = w.cmd.Wait() // ProcessState has the outcome
		close(w.exited)
	}()
	t.Cleanup(w.Stop)
	w.Until("the menu bar", func(r Report) bool { return r.Has("Window menu") })
	return w
}

func hideHint(t testing.TB, home string) {
	t.Helper()
	folder := filepath.Join(home, "lifeplus")
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(folder, "settings.json"), []byte(`{"hint_seen": true, "more": true}`), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// Display starts an X server until the test ends, and returns its name.
func Display(t testing.TB, size image.Point) string {
	t.Helper()
	name, _ := startServer(t, size)
	return name
}

func startServer(t testing.TB, size image.Point) (string, *os.Process) {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	server.SysProcAttr = endWithTest()
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("window tests need Xvfb (Debian's xvfb): %v", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number), server.Process
}

// PID returns the program's process ID.
func (w *Window) PID() int { return w.cmd.Process.Pid }

// Stop ends the program as a logout would, and fails the test unless it exits
// cleanly and OpenGL has reported no error.
func (w *Window) Stop() {
	w.t.Helper()
	_ = w.cmd.Process.Signal(syscall.SIGTERM) // it may have exited already
	w.wait()
}

// HangUp is Stop by closing the terminal that the program was started from.
func (w *Window) HangUp() {
	w.t.Helper()
	_ = w.cmd.Process.Signal(syscall.SIGHUP)
	w.wait()
}

// Fail sends the program a signal after which it must end with a failure, and
// returns what it has printed.
func (w *Window) Fail(by os.Signal) string {
	w.t.Helper()
	return w.failAfter(w.cmd.Process, by)
}

// LoseDisplay is Fail by the end of the X server.
func (w *Window) LoseDisplay() string {
	w.t.Helper()
	return w.failAfter(w.server, syscall.SIGTERM)
}

func (w *Window) failAfter(p *os.Process, by os.Signal) string {
	w.t.Helper()
	w.doomed = true
	if err := p.Signal(by); err != nil {
		w.t.Fatal(err)
	}
	w.wait()
	if w.cmd.ProcessState.Success() {
		w.t.Error("the program ended well")
	}
	return w.stderr.String()
}

// Quit is Stop by the user's shortcut.
func (w *Window) Quit() {
	w.t.Helper()
	w.output("xdotool", "key", "ctrl+q")
	w.wait()
}

func (w *Window) wait() {
	w.t.Helper()
	select {
	case <-w.exited:
	case <-time.After(*patience):
		_ = w.cmd.Process.Signal(syscall.SIGQUIT) // prints where it hangs
		<-w.exited
		w.doomed = false
	}
	if w.doomed {
		return
	}
	if !w.cmd.ProcessState.Success() {
		w.t.Errorf("the program ended with %v:\n%s", w.cmd.ProcessState, &w.stderr)
	} else if n := w.Report().Facts["gl errors"]; n != "0" {
		w.t.Errorf("OpenGL reported errors in %s frames", n)
	}
}

// tool returns a command that works on the window's display.
func (w *Window) tool(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+w.display)
	return cmd
}

func (w *Window) output(name string, args ...string) []byte {
	w.t.Helper()
	cmd := w.tool(name, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		w.t.Fatalf("%s %q: %v\n%s", name, args, err, &stderr)
	}
	return out
}
