package browse

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"strings"

	"github.com/godbus/dbus/v5"
)

// HasSystem reports whether the desktop may have a file dialog of its own for AskSystem.
func HasSystem() bool { return os.Getenv("DBUS_SESSION_BUS_ADDRESS") != "" }

type filter struct {
	Name     string
	Patterns []glob
}

type glob struct {
	Kind    uint32 // 0
	Pattern string
}

// AskSystem lets the desktop's own dialog pick a file, through the XDG portal that GNOME, KDE and others serve.
// The path is empty if the user cancels. After an error, use our own dialog.
func (b Browser) AskSystem(ctx context.Context, title string) (path string, err error) {
	const portal, request = "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Request"
	bus, err := dbus.Connect(os.Getenv("DBUS_SESSION_BUS_ADDRESS"))
	if err != nil {
		return "", err
	}
	defer bus.Close() //nolint:errcheck // which also closes a dialog that is still open
	method, options := "OpenFile", map[string]dbus.Variant{
		"handle_token": dbus.MakeVariant(rand.Text()), "current_folder": dbus.MakeVariant([]byte(b.Folder + "\x00")),
	}
	if b.Endings != nil {
		all := filter{Name: strings.Join(b.Endings, ", ")}
		for _, ending := range b.Endings {
			all.Patterns = append(all.Patterns, glob{Pattern: "*" + ending})
		}
		method, options["current_name"] = "SaveFile", dbus.MakeVariant(b.Name)
		options["filters"] = dbus.MakeVariant([]filter{all})
	}
	answers := make(chan *dbus.Signal, 8)
	bus.Signal(answers)
	var handle dbus.ObjectPath
	if err = bus.AddMatchSignal(dbus.WithMatchInterface(request)); err == nil {
		err = bus.Object(portal, "/org/freedesktop/portal/desktop").
			CallWithContext(ctx, "org.freedesktop.portal.FileChooser."+method, 0, "", title, options).Store(&handle)
	}
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case answer, connected := <-answers:
			if !connected {
				err = dbus.ErrClosed
			} else if answer.Path == handle {
				return pathIn(answer)
			}
		}
	}
	return "", err
}

func pathIn(answer *dbus.Signal) (string, error) {
	const picked, canceled = 0, 1
	var outcome uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(answer.Body, &outcome, &results); err != nil || outcome == canceled {
		return "", err
	}
	if uris, _ := results["uris"].Value().([]string); outcome == picked && len(uris) > 0 {
		if uri, err := url.Parse(uris[0]); err == nil && uri.Scheme == "file" {
			return uri.Path, nil
		}
	}
	return "", errors.New("the desktop's dialog has picked no file on this machine")
}
