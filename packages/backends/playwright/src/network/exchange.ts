import type { LiveRequest } from "@flow/ir";
import type { SentRequest } from "@flow/ir/internal";

/** A request or a frame, from its leaving to its answer. */
export interface Exchange {
  request: LiveRequest;
  body: string;
  /** A timer that repeats sent it. Only a recording follows timers. */
  periodic?: true;
  /** For a frame that cannot be read: equal for those that nothing tells apart. */
  likeness?: string;
  /** Its answer has arrived whole, or never will. */
  ended: boolean;
}

/** An HTTP request that may write, as it is about to leave. */
export interface Departure {
  request: LiveRequest;
  /** Its number among all that the page has requested, pictures too. */
  ordinal: number;
  /** Whether no other request waits for its answer. */
  isAlone(): boolean;
}

/** Where the channels report. */
export interface Reporter {
  sent(exchange: Exchange): void;
  changed(exchange: Exchange): void;
  /** Whether it may leave. */
  admits(exchange: Exchange): Promise<boolean>;
}

/** The request without what must never be stored. */
export function storable({ values: _values, resent: _resent, ...request }: LiveRequest): SentRequest {
  return request;
}
