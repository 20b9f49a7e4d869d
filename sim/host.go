package sim

import (
	"strings"
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
)

// hosts has one for each choice of device. They last as long as the program,
// since opening a GPU takes far longer than opening a small world.
var hosts = struct {
	sync.Mutex
	byDevice map[string]*machine.Host
	untold   []string // of kernels that were passed over; the next world to look tells them
}{byDevice: map[string]*machine.Host{}}

func hostOf(device string) (*machine.Host, error) {
	device = strings.TrimSpace(device)
	hosts.Lock()
	defer hosts.Unlock()
	if host := hosts.byDevice[device]; host != nil {
		return host, nil
	}
	host := machine.NewHost(machine.Options{Device: device, Note: keepNote})
	if err := host.CheckDevice(); err != nil {
		host.Close()
		return nil, err
	}
	hosts.byDevice[device] = host
	return host, nil
}

func (r *request) setup() (run.Setup, error) {
	host, err := hostOf(r.device)
	return run.Setup{Host: host, Engine: r.engine, Note: r.note}, sorted(err, ErrEngine)
}

func keepNote(text string) {
	hosts.Lock()
	defer hosts.Unlock()
	hosts.untold = append(hosts.untold, text)
}

func (d *door) tellHostNotes() {
	hosts.Lock()
	untold := hosts.untold
	hosts.untold = nil
	hosts.Unlock()
	d.tell(untold)
}

func (d *door) tell(notes []string) {
	for _, text := range notes {
		d.note(text)
	}
}
