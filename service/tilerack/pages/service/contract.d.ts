// The service's requests and answers, for tsc alone. `make lint` writes build/openapi.d.ts.

type Paths = import("../../../../build/openapi").paths;
type Schemas = import("../../../../build/openapi").components["schemas"];

/** A path as the page writes it, with no first slash. */
type Route = { [P in keyof Paths]: P extends `/${infer R}` ? R : never }[keyof Paths];

type Operation<R extends Route> = Paths[`/${R}`]["post" | "get"];
type Json<T> = T extends { content: { "application/json": infer J } } ? J : never;
type BodyOf<R extends Route> = Json<Paths[`/${R}`]["post"]["requestBody"]>;
type QueryOf<R extends Route> = NonNullable<Operation<R>["parameters"]["query"]>;

/** A query's numbers may be text, as they are in a field. */
type Question<R extends Route> = {
  path: R;
  body?: BodyOf<R>;
  picture?: Blob;
  query?: { [K in keyof QueryOf<R>]?: QueryOf<R>[K] | string };
};

/** The page tells the kinds of a move apart by their fields, so here each has them all. */
type Merged<T> = [T] extends [(infer Item)[]]
  ? Merged<Item>[]
  : [Keys<T>] extends [never]
    ? T
    : { [K in Keys<T>]: Merged<Field<T, K>> };
type Keys<T> = T extends object ? keyof T : never;
type Field<T, K> = T extends object ? (K extends keyof T ? T[K] : never) : never;

/** A brief answer is typed as an empty object, and the page never asks for one. */
type Whole<T> = Exclude<T, Record<string, never>>;
type Answer<R extends Route> = Merged<Whole<Json<Operation<R>["responses"][200]>>>;

/** Takes a request or any promise, and words to show while it waits. */
interface Ask {
  <R extends Route>(request: Question<R>, meanwhile?: string): Promise<Answer<R>>;
  <T>(promise: Promise<T>, meanwhile?: string): Promise<T>;
}

type Work = (ask: Ask) => unknown;

declare function SwaggerUIBundle(options: object): void;
