//go:build linux

package browse

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// portal stands in for a desktop, on a bus of the test's own. It picks the name that it is offered, and opens nothing.
type portal struct{ bus *dbus.Conn }

func (p portal) answer(outcome uint32, uris ...string) (dbus.ObjectPath, *dbus.Error) {
	const handle = "/org/freedesktop/portal/desktop/request/1"
	results := map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}
	if err := p.bus.Emit(handle, "org.freedesktop.portal.Request.Response", outcome, results); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	return handle, nil
}

func (p portal) OpenFile(_, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return p.answer(1)
}

func (p portal) SaveFile(_, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	if name, _ := options["current_name"].Value().(string); strings.Contains(fmt.Sprint(options["filters"].Value()), "*.npz") {
		return p.answer(0, "file:///my%20worlds/"+name)
	}
	return p.answer(2)
}

func TestTheDesktopsDialogPicksCancelsOrIsMissing(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	config := t.TempDir() + "/bus.conf" // with no services, so that no real portal is started
	must(os.WriteFile(config, []byte(`<busconfig><listen>unix:dir=`+t.TempDir()+`</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--config-file", config, "--nofork", "--print-address")
	out, err := daemon.StdoutPipe()
	must(err)
	must(daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	must(err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	if _, err := (Browser{}).AskSystem(t.Context(), "Open"); err == nil {
		t.Error("a desktop with no portal has answered")
	}

	bus, err := dbus.Connect(strings.TrimSpace(address))
	must(err)
	must(bus.Export(portal{bus}, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser"))
	_, err = bus.RequestName("org.freedesktop.portal.Desktop", 0)
	must(err)
	if path, err := (Browser{}).AskSystem(t.Context(), "Open"); path != "" || err != nil {
		t.Errorf("a canceled dialog gives %q, %v", path, err)
	}
	saving := Browser{Name: "a.npz", Endings: []string{".npz"}}
	if path, err := saving.AskSystem(t.Context(), "Save"); path != "/my worlds/a.npz" || err != nil {
		t.Errorf("saving gives %q, %v", path, err)
	}
}
