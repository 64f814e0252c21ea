// The tabs of a draft's files, the editor of the one in view, and the mistakes in all of them.
import { undo } from "@codemirror/commands";
import { jumpToDefinition, renameSymbol } from "@codemirror/lsp-client";
import { openSearchPanel } from "@codemirror/search";
import type { Command } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Diagnostic } from "../../compiler/diagnostics/index.js";
import { plural } from "../../compiler/diagnostics/text.js";
import { Icon } from "../../pad/ui/icon.js";
import { messageOf, type Desk } from "../desk/desk.js";
import { Editors } from "../editor/editors.js";
import type { Problem } from "../editor/problems.js";
import { fileAt, type Draft } from "../model/draft.js";
import { isChanged, westernTextOf } from "../model/files.js";
import { Message, Tabs, useSame } from "./parts.js";

type Problems = ReadonlyMap<string, readonly Problem[]>;

const TOOLS: readonly (readonly [label: string, hint: string, Command])[] = [
  ["Undo", "Undo the last edit (Ctrl-Z)", undo],
  ["Find", "Find and replace (Ctrl-F)", openSearchPanel],
  ["Definition", "Go to where the name at the cursor is defined (F12)", jumpToDefinition],
  ["Rename", "Rename the card or def at the cursor, in every file (F2)", renameSymbol],
];

function ProblemList({ draft, problems }: { draft: Draft; problems: Problems }): VNode {
  const all = draft.files.flatMap(({ path }) => (problems.get(path) ?? []).map((problem) => ({ ...problem, path })));
  const errors = all.filter(({ severity }) => severity === "error");
  const warnings = all.filter(({ severity }) => severity !== "error");
  const counts = [
    errors.length > 0 && plural(errors.length, "mistake"),
    warnings.length > 0 && plural(warnings.length, "warning"),
  ];
  const summary = problems.size === 0 ? "Checking…" : counts.filter(Boolean).join(" and ") || "No mistakes";
  return (
    <div class="problems">
      <p role="status" class={errors.length > 0 ? "failure" : all.length > 0 || problems.size === 0 ? "" : "success"}>
        {problems.size > 0 && <Icon name={all.length > 0 ? "warning" : "check"} />} {summary}
      </p>
      <ul>
        {[...errors, ...warnings].map(({ path, line, severity, message, fixes, show }) => (
          <li class={severity}>
            <button class="grow" onClick={show}>
              <small>
                {path}, line {line}
              </small>{" "}
              <Message text={message} />
            </button>
            {fixes.map(({ name, apply }) => (
              <button class="button" onClick={apply}>
                {name}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The language server passes over a file that does not look like a game, and the compiler then says what is wrong. */
function withErrors(found: Problems, errors: readonly Diagnostic[], show: (path: string) => void): Problems {
  if ([...found.values()].flat().some(({ severity }) => severity === "error")) return found;
  const all = new Map(found);
  for (const { file, line, message, suggestion = "" } of errors) {
    const problem = { line, message: `${message} ${suggestion}`, fixes: [], show: () => show(file) };
    all.set(file, [...(all.get(file) ?? []), { ...problem, severity: "error" }]);
  }
  return all;
}

export function Files({ desk, draft, errors }: { desk: Desk; draft: Draft; errors: readonly Diagnostic[] }): VNode {
  const [chosen, setChosen] = useState(draft.game);
  const [served, setProblems] = useState<Problems>(new Map());
  const problems = withErrors(served, errors, setChosen);
  const holder = useRef<HTMLDivElement>(null);
  const editors = useRef<Editors>(null);
  const file = fileAt(draft, chosen) ?? draft.files[0]!;

  function putInView(path: string): void {
    const dom = editors.current?.views.get(path)?.dom;
    for (const box of holder.current?.children ?? []) box.toggleAttribute("data-away", box !== dom);
  }

  // The server is told of the list of files, and of the workbooks, only as it starts.
  const layout = useSame(draft.files.flatMap(({ path, text, saved }) => [path, text === undefined && saved]));
  useLayoutEffect(() => {
    const own = new Editors(draft, {
      isInFolder: desk.isInFolder,
      onEdit: (path, text) => desk.edit(path, text),
      onProblems: (path, found) => setProblems((known) => new Map(known).set(path, found)),
      onShow: (path) => [putInView(path), setChosen(path)],
      onError: (error) => desk.tell(messageOf(error), true),
    });
    editors.current = own;
    holder.current?.append(...[...own.views.values()].map(({ dom }) => dom));
    setProblems(new Map());
    return () => own.destroy();
  }, [layout]);
  useLayoutEffect(() => {
    editors.current?.follow(desk.draft ?? draft);
    putInView(file.path);
  });

  function run(command: Command): void {
    const view = editors.current?.show(file.path);
    if (view && !command(view) && command === renameSymbol) desk.tell("Put the cursor on a card's id or a def first.");
  }
  const western = useMemo(() => westernTextOf(file), [file]);
  const tabs = draft.files.map((each) => {
    const hasErrors = problems.get(each.path)?.some(({ severity }) => severity === "error");
    const label = (
      <span class={hasErrors ? "failure" : ""}>
        {each.path}
        {isChanged(each) && <i class="dot" role="img" aria-label="changed" />}
      </span>
    );
    return [each.path, label] as const;
  });
  return (
    <section class="files" aria-label="Files">
      <div class="strip">
        <Tabs label="File" tabs={tabs} current={file.path} onChoose={setChosen} />
        <div class="tools">
          {TOOLS.map(([label, hint, command]) => (
            <button title={hint} disabled={file.text === undefined} onClick={() => run(command)}>
              {label}
            </button>
          ))}
        </div>
      </div>
      {file.text === undefined && (
        <p class="hint">
          Edit this workbook in your spreadsheet program.{" "}
          {desk.isInFolder ? "The studio follows when you save it." : "Then open it here again."}
        </p>
      )}
      {file.readOnly && <p class="hint">This file lies outside the game's folder, so the studio only reads it.</p>}
      {western !== undefined && (
        <p class="hint">
          Some letters cannot be read. This file may be in Windows-1252, which Notepad calls ANSI.{" "}
          <button class="button" onClick={() => desk.edit(file.path, western)}>
            Convert it to UTF-8
          </button>
        </p>
      )}
      <div class="editors" ref={holder} />
      <ProblemList draft={draft} problems={problems} />
    </section>
  );
}
