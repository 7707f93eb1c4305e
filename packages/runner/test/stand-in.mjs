/** A workflow whose one step is a request, so that it runs with no browser. */
export function noteWorkflow(origin = "https://notes.test") {
  const request = { method: "POST", url: `${origin}/notes`, json: { note: [{ param: "note" }] } };
  return {
    format: 1,
    name: "note",
    revision: 1,
    provenance: { recordedAt: "2026-01-01T00:00:00.000Z", by: "script" },
    params: { note: { type: "text" } },
    secrets: {},
    origins: [origin],
    steps: [{ id: "save", action: "request", ...request, risk: "write", checks: [] }],
    checkpoint: { checks: [] },
  };
}

/** A surface that hands each request to `receive`, and has its answer once that resolves. */
export function standInSurface(receive) {
  let requests = [];
  return {
    find: async () => [],
    read: async () => ({ blocks: [] }),
    inspect: async () => undefined,
    act: async () => {
      requests = [];
      return { outcome: "done" };
    },
    settle: (timeoutMs) => new Promise((done) => setTimeout(done, Math.min(timeoutMs, 2), true)),
    activity: async () => ({ loading: false, requests: structuredClone(requests), downloads: [] }),
    async send({ method, url, body }) {
      const request = { method, url, answer: "pending" };
      requests = [request];
      Promise.resolve(receive({ url, ...JSON.parse(body) })).then(
        () => Object.assign(request, { answer: 201 }),
        () => Object.assign(request, { answer: "failed" }),
      );
    },
    close: async () => {},
  };
}
