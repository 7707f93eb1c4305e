# Starts a VNC desktop on the loopback port $1, the database browser on it, and then noVNC on the port $2.
mkfifo display
Xtigervnc -displayfd 3 -geometry 1280x800 -depth 24 -nolisten tcp -localhost -interface 127.0.0.1 \
  -rfbport "$1" -SecurityTypes VncAuth -PasswordFile vnc-password 3>display &
read -r number <display
export DISPLAY=":$number"
windows() { xprop -root _NET_CLIENT_LIST | grep -o 0x | wc -l; }
mkfifo managed
openbox --startup "sh -c 'echo >managed'" &
read -r _ <managed

# The program races its own row loader. About one start in ten ends in a "database is busy" dialog, and is repeated.
while :; do
  sqlitebrowser --table patient clinic.db &
  until [ "$(windows)" -gt 0 ]; do sleep 0.1; done
  sleep 1
  [ "$(windows)" -eq 1 ] && break
  echo "The program opened a dialog. Starting it again."
  kill -KILL $!
  until [ "$(windows)" -eq 0 ]; do sleep 0.1; done
done
exec websockify --web /usr/share/novnc "127.0.0.1:$2" "127.0.0.1:$1"
