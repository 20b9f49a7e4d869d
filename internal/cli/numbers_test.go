package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestEveryFlagReadsDecimalsAndComplainsInOurWords(t *testing.T) {
	numbers := 0
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			kind, name := f.Value.Type(), cmd.CommandPath()+" --"+f.Name
			if strings.Contains(kind, "int") || strings.Contains(kind, "float") {
				numbers++
				if err := f.Value.Set("010"); err != nil || f.Value.String() != "10" {
					t.Errorf("%s 010 gives %s, %v", name, f.Value, err)
				}
			}
			for _, bad := range []string{"0x10", "0x1p4", "0b11", "1_0"} {
				err := f.Value.Set(bad)
				if err == nil && !strings.HasPrefix(kind, "string") {
					t.Errorf("%s takes %s", name, bad)
				}
				if err != nil && (strings.Contains(err.Error(), "strconv") || strings.HasPrefix(err.Error(), "time:")) {
					t.Errorf("%s %s: %v", name, bad, err)
				}
			}
		})
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	if visit(newRoot()); numbers < 5 {
		t.Errorf("only %d flags were numbers", numbers)
	}
}
