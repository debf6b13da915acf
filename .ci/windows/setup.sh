#!/usr/bin/env bash
# setup.sh FOLDER: puts a Windows rustc, Cargo and Python under Wine in FOLDER (about 2 GB), and writes FOLDER/env.sh.
# Visual Studio's linker and C runtime are stood in for by rust-lld, MinGW's import libraries and a small stub.
set -euo pipefail
mkdir -p "$1"
home=$(cd "$1" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
mingw=x86_64-w64-mingw32

apt-get update -qq
# Without the preloader, about one process in 4,000 fails to start, as an address that it needs is taken.
apt-get install -y -qq --no-install-recommends wine wine64 wine64-preloader gcc-mingw-w64-x86-64-win32
micromamba create --yes --quiet --prefix "$home/rust" --platform win-64 --channel conda-forge rust=1.85.0
micromamba create --yes --quiet --prefix "$home/python" --platform win-64 --channel conda-forge python=3.12

# Without `explorer.exe=`, rustc hangs after linking. Without `winedbg.exe=`, a crash starts a debugger.
windows_home="Z:${home//\//\\}"
cat >"$home/env.sh" <<ENV
export WINEPREFIX='$home/prefix' WINEDLLOVERRIDES='mscoree,mshtml,explorer.exe,winedbg.exe=' WINEDEBUG=-all
export WINEPATH='$windows_home\\rust\\Library\\bin;$windows_home\\sdk\\bin;$windows_home\\python' LIB='$windows_home\\sdk\\lib'
export _LINK_=/threads:1
ENV
# shellcheck source=/dev/null
. "$home/env.sh"
# Wine's services keep pipes open, so its output goes to a file.
wine wineboot -i >"$home/wineboot.log" 2>&1

mkdir -p "$home"/sdk/{bin,lib,build}
cd "$home/sdk/build"
cp "$home/rust/Library/lib/rustlib/x86_64-pc-windows-msvc/bin/rust-lld.exe" ../bin/link.exe
for library in kernel32 ntdll userenv ws2_32 dbghelp advapi32 bcrypt psapi; do
  cp "/usr/$mingw/lib/lib$library.a" "../lib/$library.lib"
done

printf '%s\n' 'LIBRARY ucrtbase.dll' EXPORTS exit memcpy memmove memset memcmp strlen wcslen \
  __CxxFrameHandler3 _CxxThrowException __C_specific_handler \
  floor ceil round trunc pow log exp sqrt fmod log2 log10 exp2 powf >runtime.def
$mingw-dlltool -d runtime.def -l ../lib/msvcrt.lib
$mingw-gcc -O1 -w -fno-builtin -c "$here/start.c"
$mingw-ar x "$($mingw-gcc -print-libgcc-file-name)" _chkstk_ms.o
$mingw-ar rs ../lib/msvcrt.lib start.o _chkstk_ms.o

$mingw-gcc -shared "$here/prng.c" -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
