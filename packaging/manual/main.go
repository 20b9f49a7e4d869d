// Command manual writes a manual page for each command of lifeplus into a folder.
package main

import (
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/lifeplus/lifeplus/internal/cli"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: manual VERSION FOLDER")
	}
	if err := write(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func write(version, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root := cli.Commands()
	keepAsText(root)
	return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "Life+ " + version, Manual: "Life+"}, folder)
}

// The help is plain text, and the pages are made from Markdown.
var escape = strings.NewReplacer("*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`).Replace

func keepAsText(cmd *cobra.Command) {
	cmd.DisableAutoGenTag, cmd.Long = true, escape(cmd.Long)
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		// A page shows a flag with its default. Where there is none, the value's name says more than a blank.
		name, usage := pflag.UnquoteUsage(f)
		if f.DefValue == "" || f.DefValue == "[]" {
			f.DefValue = name
		}
		f.Usage = escape(usage)
	})
	for _, sub := range cmd.Commands() {
		keepAsText(sub)
	}
}
