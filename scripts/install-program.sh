#!/bin/sh
# Install the package $1 with the system's package manager, unless a program of one of the given names is on the PATH.
set -eu
has() { command -v "$1" >/dev/null 2>&1; }
for name in "$@"; do
    has "$name" && exit 0
done

sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
echo "Installing $1"
if has apt-get; then
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
elif has dnf; then
    $sudo dnf install -y "$1"
elif has pacman; then
    $sudo pacman -S --noconfirm "$1"
elif has brew; then
    brew install "$1"
else
    echo "No known package manager: install $1 yourself, and put it on the PATH." >&2
    exit 1
fi
