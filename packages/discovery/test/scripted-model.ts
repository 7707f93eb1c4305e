import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/**
 * The two wire formats: Anthropic's Messages API and OpenAI's Chat Completions, by the field names of each
 * provider's own SDK types. `problem` holds a request to the rules for which the real servers answer 400.
 */
const WIRES = {
  "/v1/messages": {
    keyOf: (headers) => headers["x-api-key"],
    problem({ model, max_tokens, messages, tools }, headers) {
      if (!model || !max_tokens || !headers["anthropic-version"]) return "a required field is missing";
      if (!tools.every((it) => it.name && it.input_schema?.type === "object"))
        return "a tool has no input_schema";
      const idsOf = (message, type, id) =>
        (message?.content ?? []).filter((it) => it.type === type).map((it) => it[id]);
      const unanswered = (message, at) =>
        `${idsOf(message, "tool_use", "id")}` !== `${idsOf(messages[at + 1], "tool_result", "tool_use_id")}`;
      return messages.some(unanswered) ? "a tool_use has no tool_result" : undefined;
    },
    latest: ({ messages }) =>
      messages
        .at(-1)
        .content.map((it) => it.text ?? it.content ?? "")
        .join("\n"),
    error: (type, message) => ({ type: "error", error: { type, message } }),
    answer: (turn, calls, text, refusal) => ({
      id: `msg_${turn}`,
      type: "message",
      role: "assistant",
      model: "scripted-2026",
      content: [
        ...(text || refusal ? [{ type: "text", text: text ?? refusal }] : []),
        ...calls.map(({ tool, input }, at) => ({
          type: "tool_use",
          id: `toolu_${turn}_${at}`,
          name: tool,
          input,
        })),
      ],
      stop_reason: refusal ? "refusal" : calls.length > 0 ? "tool_use" : "end_turn",
      stop_sequence: null,
      usage: { input_tokens: 1000 + turn, output_tokens: 20 },
    }),
  },
  "/v1/chat/completions": {
    keyOf: (headers) => headers.authorization?.replace("Bearer ", ""),
    problem({ model, messages, tools }) {
      if (!model || !tools.every((it) => it.type === "function" && it.function.parameters.type === "object"))
        return "a required field is missing";
      const calls = messages.flatMap((it) => it.tool_calls ?? []);
      if (calls.some((it) => !it.function.arguments.startsWith("{"))) return "arguments are no object";
      const answered = messages.flatMap((it) => it.tool_call_id ?? []);
      return `${calls.map((it) => it.id)}` === `${answered}` ? undefined : "a tool call has no tool message";
    },
    latest: ({ messages }) =>
      messages
        .slice(messages.findLastIndex((it) => /assistant|system/.test(it.role)) + 1)
        .map((it) => (typeof it.content === "string" ? it.content : ""))
        .join("\n"),
    error: (type, message) => ({ error: { message, type, param: null, code: null } }),
    answer: (turn, calls, text, refusal) => ({
      id: `chatcmpl-${turn}`,
      object: "chat.completion",
      created: 1_790_000_000,
      model: "scripted-2026",
      choices: [
        {
          index: 0,
          logprobs: null,
          finish_reason: calls.length > 0 ? "tool_calls" : "stop",
          message: {
            role: "assistant",
            content: text ?? null,
            refusal: refusal ?? null,
            tool_calls: calls.map(({ tool, input }, at) => ({
              id: `call_${turn}_${at}`,
              type: "function",
              function: { name: tool, arguments: typeof input === "string" ? input : JSON.stringify(input) },
            })),
          },
        },
      ],
      usage: { prompt_tokens: 1000 + turn, completion_tokens: 20, total_tokens: 1020 + turn },
    }),
  },
};

/**
 * A model server on loopback that plays a script, one move a request, and then repeats the last.
 * A move is `{ tool, input }`, a list of them, `{ text }`, `{ refusal }`, `{ status, type }`, `{ silent }`, or a function
 * from what the model has just been told to one of those. `omit` leaves fields out of each answer.
 */
export async function scriptedModel(script, { omit = [] } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const wire = WIRES[request.url];
    const body = await json(request);
    const send = (status, answer) =>
      response
        .writeHead(status, { "content-type": "application/json", "retry-after": "0" })
        .end(JSON.stringify(answer));
    const problem = wire.problem(body, request.headers);
    if (problem) return send(400, wire.error("invalid_request_error", problem));
    const told = wire.latest(body);
    const turn = requests.push({ body, told, key: wire.keyOf(request.headers) });
    try {
      const next = script[turn - 1] ?? script.at(-1);
      const move = typeof next === "function" ? next(told) : next;
      if (move.silent) return;
      if (move.status) return send(move.status, wire.error(move.type, `Scripted ${move.type}`));
      const answer = wire.answer(
        turn,
        move.text || move.refusal ? [] : [move].flat(),
        move.text,
        move.refusal,
      );
      send(200, Object.fromEntries(Object.entries(answer).filter(([field]) => !omit.includes(field))));
    } catch (error) {
      send(400, wire.error("invalid_request_error", error.message));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
