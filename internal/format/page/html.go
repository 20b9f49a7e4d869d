package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"strings"
	"sync"
)

//go:embed web/*.js web/page.html web/page.css web/*.glsl
var files embed.FS

// modules are the script's files, each after those that it imports.
var modules = []string{
	"bytes", "cells", "file", "gpu", "field", "rule", "flashing", "link", "world", "camera", "screen", "dom",
	"player", "actions", "pointer", "sliders", "panel", "main",
}

// stripped returns a file without what a page does not need.
func stripped(name string) string {
	text, err := files.ReadFile("web/" + name)
	if err != nil {
		panic(err) // the files are embedded
	}
	// A browser takes the policy's sums without any carriage return.
	return unneeded.ReplaceAllString(strings.ReplaceAll(string(text), "\r", ""), "")
}

// unneeded matches what a page can do without: imports, the word export, comments of whole lines or of types, and
// indentation.
var unneeded = regexp.MustCompile(`(?m)^(import .*\n|export |[ \t]*(//.*|/\*.*\*/| \*.*|/\*\*)?\n|[ \t]+)` +
	`|/\*\* @type .*? \*/ `)

// joined returns some modules as one.
func joined(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		all.WriteString(stripped(name + ".js"))
	}
	return all.String()
}

// Section is the worlds of a gallery under one heading.
type Section struct {
	Title  string
	Worlds []*World
}

// WriteGallery writes a page of many worlds. It opens with first, which must be one of them.
func WriteGallery(w io.Writer, first *World, sections []Section) error {
	return render(w, first, sections)
}

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(stripped("page.html")))
})

func render(w io.Writer, first *World, sections []Section) error {
	script, style := joined(modules...), stripped("page.css")
	// The policy admits our own script and style by their sums, and no request at all.
	policy := fmt.Sprintf("default-src 'none'; script-src '%s'; style-src '%s'; img-src data:; "+
		"base-uri 'none'; form-action 'none'", sum(script), sum(style))
	return layout().Execute(w, struct {
		First    *World
		Sections []Section
		Policy   template.HTMLAttr
		Script   template.JS
		Style    template.CSS
	}{first, sections, template.HTMLAttr(`content="` + policy + `"`), template.JS(script), template.CSS(style)})
}

func sum(text string) string {
	hash := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
}
