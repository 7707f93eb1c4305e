export interface Server {
  command: [string, ...string[]];
  /** The loopback port that accepts connections once the server is ready. */
  port: number;
  env?: Record<string, string>;
}

/** How to run one application, with all of its data in one folder. */
export interface Recipe {
  /** Debian's packages. */
  packages: string[];
  /** Fetches what Debian does not install. It is called before every start, and does its work once. */
  fetch?(): Promise<void>;
  needsRoot?: boolean;
  /** Where the task starts. */
  startPath: string;
  /** The system of record: a path inside the folder, or the folder's own PostgreSQL server. */
  store: { kind: "sqlite" | "files"; path: string } | { kind: "postgres" };
  /** Seeding is slow, and its result holds no absolute path, so a seeded copy is kept. */
  cached?: boolean;
  seed(dir: string): Promise<void>;
  /** Writes whatever configuration depends on the folder or the port, and says what to run. */
  servers(dir: string, port: number): Promise<Server[]>;
}
