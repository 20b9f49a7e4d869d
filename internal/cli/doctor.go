package cli

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui"
)

func newDoctor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Say whether the window and each engine work here, and if not, why",
		Long: `Say whether the window and each engine work here, and if not, why. This also lists
the GPUs, checks that the first of them (or --device) gives the right cells, and
times the ways in which the window could step its first world.`,
		Example: "  lifeplus doctor\n  lifeplus doctor --device 1",
		Args:    noArguments,
		RunE:    doctor,
	}
	addDeviceFlag(cmd)
	return cmd
}

// checklist prints whether things work.
type checklist struct{ *tabwriter.Writer }

func (c checklist) line(name, good string, err error) {
	if err != nil {
		fmt.Fprintf(c, "%s\tno\t%s\n", name, strings.ReplaceAll(err.Error(), "\n", "\n\t\t"))
	} else {
		fmt.Fprintf(c, "%s\tyes\t%s\n", name, good)
	}
}

func doctor(cmd *cobra.Command, _ []string) error {
	window, windowErr := ui.Check()
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	defer host.Close()
	fmt.Fprintf(cmd.OutOrStdout(), "lifeplus %s on %s/%s, with %s of memory available\n\n",
		cmd.Root().Version, runtime.GOOS, runtime.GOARCH, humanize.IBytes(memory.Available()))
	list := checklist{tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)}
	list.line("window", window, windowErr)
	devices, _ := machine.Devices() // the engines' lines say why there is none
	for number, device := range devices {
		list.line(fmt.Sprint("device ", number), device.Name+", OpenGL "+device.Version, nil)
	}
	for _, info := range host.Survey() {
		list.line(info.Name, info.Device, info.Err)
	}
	if host.Describe(machine.GPU).Err == nil {
		note(cmd, "checking the GPU's kernels, which may take a minute the first time")
		list.line("self-check", "every kind of GPU kernel agrees with the CPU", host.SelfCheck(cmd.Context()))
	}
	for _, tool := range [][2]string{{"ffmpeg", "MP4 films"}, {"bgolly", "a yardstick in bench"}} {
		path, err := exec.LookPath(tool[0])
		if err != nil {
			err = fmt.Errorf("not installed; needed only for %s", tool[1])
		}
		list.line(tool[0], path, err)
	}
	if cmd.Context().Err() != nil { // the check was cut short, and has not failed
		return cmd.Context().Err()
	}
	if err := list.Flush(); err != nil {
		return err
	}
	return printAuto(cmd, host)
}

// printAuto says what the window's first world runs on, and why.
func printAuto(cmd *cobra.Command, host *machine.Host) error {
	s, err := start.New(start.Options{Ages: new(true)}, nil)
	if err != nil {
		return err
	}
	job := opengl.JobOf(s.Shape, s.State)
	host.Tune(machine.Auto, job).Finish(cmd.Context())
	e, err := host.Open(machine.Auto, s.Shape, s.State)
	if err != nil {
		return err
	}
	defer e.Close()
	info := e.Info()
	choice := info.Name
	if info.Note != "" {
		choice += ": " + info.Note
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "\nauto takes %s\n", choice)
	fmt.Fprintf(w, "Its kernel for %s at %dx%d, with ages, is %s.\n", job.Plan, s.Shape.Width, s.Shape.Height, info.Kernel)
	for _, speed := range host.Speeds(machine.Auto, job) {
		fmt.Fprintf(w, "  %s\t%s cells a second\n", speed.Kernel, words.RateInFull(speed.CellsPerSecond))
	}
	return errors.Join(w.Flush(), cmd.Context().Err())
}
