// What strict tsc must accept and reject, with the types that openapi-typescript makes by default.

import type { components, paths } from "./tilerack";

type Schemas = components["schemas"];
type Json<Message> = Message extends { content: { "application/json": infer Value } } ? Value : never;
type Body<Path extends keyof paths> = paths[Path] extends { post: { requestBody: infer Sent } } ? Json<Sent> : never;
type Answer<Path extends keyof paths> = paths[Path] extends { post: { responses: { 200: infer Got } } } ? Json<Got> : never;

({ rack: "RETAINS" }) satisfies Body<"/solve">;
({ requests: [{ rack: "RETAINS" }] }) satisfies Body<"/solve/batch">;
({ letters: "eeexys" }) satisfies Body<"/words">;
({ letters: "dirty room" }) satisfies Body<"/anagrams">;
({ rack: "RETAINS" }) satisfies Body<"/analyze">;
({ play: "8D QUITE" }) satisfies Body<"/check">;
({}) satisfies Body<"/board">;
({ image: "iVBORw0KGgo=" }) satisfies Body<"/screenshot">;
({ seed: 7, racks: [""] }) satisfies Body<"/draw">;
({}) satisfies Body<"/grid/scan">;
({ block: "T", col: 2 }) satisfies Body<"/grid/place">;
({ block: "T" }) satisfies Body<"/grid/solve">;

// @ts-expect-error
({ rak: "A" }) satisfies Body<"/solve">;
// @ts-expect-error
({ limit: "ten" }) satisfies Body<"/solve">;
// @ts-expect-error
({ rack: "A" }) satisfies Body<"/check">;

export function typeNarrowsAMove({ moves: [move] }: Answer<"/solve">) {
  move.score satisfies number;
  // @ts-expect-error
  move.word;
  if (move.type === "play") move.word satisfies string;
  if (move.type === "exchange") move.exchanged satisfies string;
}

export function typeNarrowsAWeighedMove({ moves: [move] }: Answer<"/analyze">) {
  move.win satisfies number;
  // @ts-expect-error
  move.word;
  if (move.type === "play") move.word satisfies string;
}

export function legalNarrowsAVerdict(verdict: Answer<"/check">) {
  // @ts-expect-error
  verdict.reason;
  if (verdict.legal) {
    verdict.move.score satisfies number;
    verdict.after satisfies Body<"/solve">;
  } else {
    verdict.reason.code satisfies Schemas["ReasonCode"];
  }
}

export function codesAreNamed(problem: Schemas["Problem"], notice: Schemas["Notice"], reason: Schemas["Reason"]) {
  problem.code === "unknown_wordlist";
  notice.code === "disconnected";
  reason.code === "gap";
  // @ts-expect-error
  problem.code === "unknown_wordlst";
  // @ts-expect-error
  notice.code === "unknown_wordlist";
  // @ts-expect-error
  reason.code === "gpa";
}
