const BUFFER_KB = 32_768;

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];

/** One field of a protocol buffer, by its number in Perfetto's `TraceConfig` and the messages within it. */
function field(number: number, value: number | string | number[][]): number[] {
  if (typeof value === "number") return [...varint(number << 3), ...varint(value)];
  const bytes = typeof value === "string" ? [...Buffer.from(value)] : value.flat();
  return [...varint((number << 3) | 2), ...varint(bytes.length), ...bytes];
}

/**
 * Traces the network log in these processes alone, which only this form of a configuration can say. A trace of all
 * processes starts and ends with the slowest, so any page that is busy or closing would hold a write up for seconds.
 */
export function netLogConfig(processIds: readonly number[]): string {
  const categories = field(113, [field(1, "*"), field(2, "netlog")]);
  const asJson = field(101, [field(3, 1)]);
  const source = field(1, [field(1, "track_event"), categories, asJson]);
  const producers = processIds.map((id) => field(2, `org.chromium-${id}`));
  return Buffer.from([...field(1, [field(1, BUFFER_KB)]), ...field(2, [source, ...producers])]).toString(
    "base64",
  );
}
