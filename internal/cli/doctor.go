package cli

import (
	"fmt"
	"os/exec"
	"runtime"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/ui"
)

func newDoctor() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   "Say whether the window and each engine work here, and if not, why",
		Example: "  lifeplus doctor",
		Args:    noArguments,
		RunE:    doctor,
	}
}

func doctor(cmd *cobra.Command, _ []string) error {
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	line := func(name, good string, err error) {
		if err != nil {
			fmt.Fprintf(w, "%s\tno\t%v\n", name, err)
		} else {
			fmt.Fprintf(w, "%s\tyes\t%s\n", name, good)
		}
	}
	fmt.Fprintf(cmd.OutOrStdout(), "lifeplus %s on %s/%s, with %s of memory available\n\n",
		cmd.Root().Version, runtime.GOOS, runtime.GOARCH, humanize.IBytes(memory.Available()))
	renderer, err := ui.Check()
	line("window", renderer, err)
	for _, info := range host.Survey() {
		line(info.Name, info.Device, info.Err)
	}
	if host.Describe(machine.GPU).Err == nil {
		line("self-check", "the GPU engine agrees with the CPU", host.SelfCheck())
	}
	for _, tool := range [][2]string{{"ffmpeg", "MP4 films"}, {"bgolly", "a yardstick in bench"}} {
		path, err := exec.LookPath(tool[0])
		if err != nil {
			err = fmt.Errorf("not installed; needed only for %s", tool[1])
		}
		line(tool[0], path, err)
	}
	auto := host.Describe(machine.Auto)
	if auto.Note != "" {
		auto.Name += ": " + auto.Note
	}
	fmt.Fprintf(w, "\nauto takes %s\n", auto.Name)
	return w.Flush()
}
