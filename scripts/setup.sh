# shellcheck shell=bash
# Sourced by the other scripts, from the project's root: installs what a fresh
# Debian or Ubuntu machine lacks, and puts a recent enough Go on the PATH.

go_version=1.26.8
tools=${XDG_CACHE_HOME:-$HOME/.cache}/lifeplus

# cgo tells C's types from its functions by provoking errors, one of them with this undeclared name. For each, GCC
# searches all names for a spelling to suggest, which for ImGui is most of the build. Any declared function gives
# the same error at once. The name is in no code that is kept, so the program is the same.
quick_cgo=-D__cgo_undefined__2=_GoStringLen
[[ ${CGO_CPPFLAGS:-} == *$quick_cgo* ]] || export CGO_CPPFLAGS=${CGO_CPPFLAGS:+$CGO_CPPFLAGS }$quick_cgo

build_packages=(ca-certificates g++ pkg-config libgl-dev libegl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
	libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev)
# shellcheck disable=SC2034
test_packages=(xvfb xdotool xclip x11-apps imagemagick golly ffmpeg python3-numpy parallel glslang-tools picosat
	fonts-droid-fallback gcc-mingw-w64-x86-64-win32 desktop-file-utils qemu-user
	binutils-aarch64-linux-gnu x11-xkb-utils dbus-daemon python3-matplotlib python3-pandas chromium)
# shellcheck disable=SC2034
python_packages=(python3-numpy python3-setuptools python3-wheel python3-pip python3-venv)

# Debian's packages are seen only by Debian's Python, which need not be the first on the PATH.
python=python3
# shellcheck disable=SC2034
if command -v apt-get >/dev/null; then python=/usr/bin/python3; fi

need_packages() {
	if ! command -v apt-get >/dev/null; then
		echo "This is not Debian or Ubuntu. Going on as if you had the equivalents of: $*" >&2
		return
	fi
	local package missing=() sudo=()
	for package; do
		[[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>/dev/null) == *' installed'* ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	((EUID == 0)) || sudo=(sudo)
	echo "Installing ${missing[*]}" >&2
	"${sudo[@]}" apt-get update -qq
	"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

go_is_recent() {
	local have
	have=$(cd / && go env GOVERSION 2>/dev/null) && printf 'go%s\n%s\n' "${go_version%.*}" "$have" | sort -CV
}

# The distribution's Go is usually too old to build this, but any Go can fetch a
# newer one as a module, verified against Go's checksum database.
need_go() {
	local root=$tools/go$go_version module
	go_is_recent && return
	if [[ ! -x $root/bin/go ]]; then
		command -v go >/dev/null || need_packages golang-go
		echo "Fetching Go $go_version into $root" >&2
		module=golang.org/toolchain@v0.0.1-go$go_version.$(go env GOOS)-$(go env GOARCH)
		(cd / && go mod download "$module")
		rm -rf "$root.part" && mkdir -p "$tools"
		cp -R "$(go env GOMODCACHE)/$module" "$root.part"
		chmod -R u+w "$root.part"
		chmod -R +x "$root.part/bin" "$root.part/pkg/tool"
		find "$root.part" -name _go.mod -execdir cp _go.mod go.mod \;
		mv "$root.part" "$root"
	fi
	export PATH=$root/bin:$PATH
	unset GOROOT
}

need_packages "${build_packages[@]}"
need_go
