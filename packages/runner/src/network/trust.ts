import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import tls from "node:tls";

const trusted = new Set<string>();

/** The certificates in a file of PEM or DER. It throws where one cannot be read. */
export function certificatesIn(file: Buffer): string[] {
  const blocks = file.toString().match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  return (blocks ?? [file]).map((it) => new X509Certificate(it).toString());
}

/**
 * Does what NODE_EXTRA_CA_CERTS does, in a process that has started. Playwright takes no authority as an option, and
 * Node 20 has no call that adds one.
 */
export function trust(authorities: readonly string[]): void {
  if (trusted.size === 0 && authorities.length > 0) {
    const { createSecureContext } = tls;
    // A context to which one is added no longer has these.
    const extra = process.env.NODE_EXTRA_CA_CERTS;
    if (extra) trusted.add(readFileSync(extra, "utf8"));
    tls.createSecureContext = (options) => {
      const made = createSecureContext(options);
      if (!options?.ca) for (const authority of trusted) made.context.addCACert(authority);
      return made;
    };
  }
  for (const authority of authorities) trusted.add(authority);
}
