package save

import (
	"os/exec"
	"syscall"
)

// shieldFromCtrlC lets the program finish its file when we are interrupted.
func shieldFromCtrlC(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
