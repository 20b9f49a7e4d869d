package checkpoint

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

func TestOnlyAFinishedRunMayReplaceAnOutput(t *testing.T) {
	from, err := start.New(start.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for taken, want := range map[uint64]string{0: "refused", 5: "set aside", 10: "replaced"} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("good.rle", []byte("o!"), 0o600); err != nil {
			t.Fatal(err)
		}
		var job claim.Job
		run := Run{From: from, Steps: 10, Outputs: []string{"good.rle"}, Note: func(string) {}}
		k, err := Open(t.Context(), &job, Options{}, run)
		if err != nil || k.Stepped(taken) != nil {
			t.Fatal(err)
		}
		got := "replaced"
		if k.MakeWay(t.Context()) != nil && claim.Holds("good.rle") {
			got = "refused"
		} else if claim.Holds("good.before-0.rle") {
			got = "set aside"
		}
		job.Release()
		if got != want {
			t.Errorf("after %d of 10 steps it is %s, want %s", taken, got, want)
		}
	}
}

func TestAnArchiveOfOtherArraysIsSetAside(t *testing.T) {
	t.Chdir(t.TempDir())
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, memberErr := archive.Create("results.npy")
	from, startErr := start.New(start.Options{}, nil)
	if err := errors.Join(memberErr, startErr, archive.Close(), os.WriteFile("mine.npz", file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	var job claim.Job
	defer job.Release()
	k, err := Open(t.Context(), &job, Options{}, Run{From: from, Outputs: []string{"mine.npz"}, Note: func(string) {}})
	if err != nil || k.MakeWay(t.Context()) != nil || !claim.Holds("mine.before-0.npz") {
		t.Errorf("it is not kept: %v", err)
	}
}
