import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { ImapFlow } from "imapflow";
import { account, READER, READER_PASSWORD, start } from "./servers";

export async function startDovecot() {
  const idOf = (flag: string) => execFileSync("id", [flag], { ...account, encoding: "utf8" }).trim();
  const configuration = (folder: string, port: number) => `
protocols = imap
listen = 127.0.0.1
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_internal_user = ${idOf("-un")}
default_internal_group = ${idOf("-gn")}
default_login_user = ${idOf("-un")}
mail_location = maildir:${folder}/mail
passdb {
  driver = static
  args = password=${READER_PASSWORD}
}
userdb {
  driver = static
  args = uid=${idOf("-u")} gid=${idOf("-g")} home=${folder}
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;
  const server = await start(
    (folder, port) => {
      writeFileSync(`${folder}/dovecot.conf`, configuration(folder, port));
      return [["dovecot", ["-F", "-c", `${folder}/dovecot.conf`]]];
    },
    async (_, port) => {
      const auth = { user: "reader", pass: READER_PASSWORD };
      const client = new ImapFlow({ host: "127.0.0.1", port, secure: false, auth, logger: false });
      await client.on("error", () => {}).connect();
      return client;
    },
    "SIGTERM",
  );
  const { admin, port, stop } = server;
  return { ...server, url: `imap://${READER}:${port}`, stop: () => admin.logout().finally(stop) };
}
