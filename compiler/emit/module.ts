// An output file as data: the emitter fills these in, and `print` hands them to ts-morph.
import type { Code } from "./code.js";

export interface OutputModule {
  /** Within the game's folder, such as `index.ts`. */
  readonly path: string;
  /** One line on what the file holds. */
  readonly summary: string;
  /** What it may import. Only the names that its declarations use are printed. */
  readonly imports: readonly { readonly from: string; readonly values?: string[]; readonly types?: string[] }[];
  /** Without `values` and `types`, everything in that module. */
  readonly reexports?: readonly { readonly from: string; readonly values?: string[]; readonly types?: string[] }[];
  readonly declarations: readonly Declaration[];
}

export interface Member {
  readonly name: Code;
  readonly type: Code;
  readonly optional?: boolean;
  readonly readonly?: boolean;
  readonly doc?: string;
}

export interface Overload {
  readonly typeParameters?: readonly Code[];
  readonly parameters: readonly Member[];
  readonly returns: Code;
}

/** `doc` is plain text, which is made safe when it is printed. */
export type Declaration = { readonly name: Code; readonly exported?: boolean; readonly doc?: string } & Readonly<
  | {
      kind: "function";
      parameters: readonly Member[];
      returns: Code;
      body: readonly Code[];
      overloads?: readonly Overload[];
    }
  | { kind: "const"; type?: Code; value: Code }
  | { kind: "type"; type: Code; exportAs?: string }
  | { kind: "interface"; extends?: Code; members: readonly Member[] }
>;
