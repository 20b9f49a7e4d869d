//go:build linux

package uitest

import (
	"image"
	"net/url"
	"slices"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// desktop sends what a window manager or a file manager would, which xdotool cannot.
type desktop struct {
	*Window
	conn   *xgb.Conn
	target xproto.Window
}

func (w *Window) desktop() desktop {
	w.t.Helper()
	d := desktop{Window: w}
	id, err := strconv.ParseUint(w.id(), 10, 32)
	d.must(err)
	d.target = xproto.Window(id)
	d.conn, err = xgb.NewConnDisplay(w.display)
	d.must(err)
	w.t.Cleanup(d.conn.Close)
	return d
}

func (d desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	d.must(err)
	return reply.Atom
}

func (d desktop) send(event xgb.Event) {
	d.must(xproto.SendEventChecked(d.conn, false, d.target, 0, string(event.Bytes())).Check())
}

func (d desktop) message(kind string, data [5]uint32) {
	d.send(xproto.ClientMessageEvent{Format: 32, Window: d.target, Type: d.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data[:])})
}

// Close is Stop by the button in the title bar.
func (w *Window) Close() {
	w.t.Helper()
	d := w.desktop()
	d.message("WM_PROTOCOLS", [5]uint32{uint32(d.atom("WM_DELETE_WINDOW"))})
	w.wait()
}

// SetMinimized tells the window what a window manager would.
func (w *Window) SetMinimized(minimized bool) {
	w.t.Helper()
	const normal, iconic = 1, 3
	d, state := w.desktop(), make([]byte, 8)
	if xgb.Put32(state, normal); minimized {
		xgb.Put32(state, iconic)
	}
	property := d.atom("WM_STATE")
	change := xproto.ChangePropertyChecked(d.conn, xproto.PropModeReplace, d.target, property, property, 32, 2, state)
	d.must(change.Check())
}

// Chord holds down the keys with these codes, whatever they stand for, and lets them go.
func (w *Window) Chord(codes ...int) {
	w.t.Helper()
	d := w.desktop()
	d.must(xtest.Init(d.conn))
	for _, code := range codes {
		d.must(xtest.FakeInputChecked(d.conn, xproto.KeyPress, byte(code), 0, 0, 0, 0, 0).Check())
	}
	for _, code := range slices.Backward(codes) {
		d.must(xtest.FakeInputChecked(d.conn, xproto.KeyRelease, byte(code), 0, 0, 0, 0, 0).Check())
	}
	w.Key("Shift_L") // to wait for them
}

// ClickToFocus takes the focus away, and gives it back with a click as a window
// manager does.
func (w *Window) ClickToFocus(at image.Point) {
	w.t.Helper()
	w.Move(at)
	d := w.desktop()
	d.must(xproto.SetInputFocusChecked(d.conn, xproto.InputFocusNone, xproto.WindowNone, xproto.TimeCurrentTime).Check())
	// With the server grabbed the window gets both events together, however loaded the machine.
	d.must(xtest.Init(d.conn))
	xproto.GrabServer(d.conn)
	xproto.SetInputFocus(d.conn, xproto.InputFocusParent, d.target, xproto.TimeCurrentTime)
	xtest.FakeInput(d.conn, xproto.ButtonPress, 1, 0, 0, 0, 0, 0)
	xtest.FakeInput(d.conn, xproto.ButtonRelease, 1, 0, 0, 0, 0, 0)
	d.must(xproto.UngrabServerChecked(d.conn).Check())
	w.Move(at)
}

// Drop drops files on the window, by the XDND protocol.
func (w *Window) Drop(paths ...string) {
	w.t.Helper()
	d := w.desktop()
	source, err := xproto.NewWindowId(d.conn)
	d.must(err)
	root := xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	d.must(xproto.CreateWindowChecked(d.conn, 0, source, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	d.must(xproto.SetSelectionOwnerChecked(d.conn, source, d.atom("XdndSelection"), xproto.TimeCurrentTime).Check())
	const version = 5
	d.message("XdndEnter", [5]uint32{uint32(source), version << 24, uint32(d.atom("text/uri-list"))})
	d.message("XdndDrop", [5]uint32{uint32(source)})

	var request xproto.SelectionRequestEvent
	w.Until("the window to ask for the files", func(Report) (asked bool) {
		event, _ := d.conn.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	var list []byte
	for _, path := range paths {
		list = append(list, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n"...)
	}
	xproto.ChangeProperty(d.conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list)
	d.send(xproto.SelectionNotifyEvent{Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property})
}
