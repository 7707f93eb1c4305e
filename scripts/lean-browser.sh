#!/bin/sh
# Debian's headless shell with as few processes and threads as it will run with, which saves a quarter of its work.
# Chromium reads only the last list of each kind, so the caller's lists are added to.
for flag; do
  case $flag in
    --enable-features=*) enabled=${flag#*=} ;;
    --disable-features=*) disabled=${flag#*=} ;;
  esac
done
exec /usr/lib/chromium/chromium-headless-shell "$@" \
  --in-process-gpu --disable-gpu --disable-software-rasterizer \
  --js-flags="--no-maglev --no-opt" \
  --enable-features="$enabled,NetworkServiceInProcess2" \
  --disable-features="$disabled,RenderDocument"
