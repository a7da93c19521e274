import { CaseSensitive, ChevronDown, ChevronUp, Replace, WholeWord, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import { isComposing } from "../../commands/keys.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select, TextInput } from "../../ui/fields.tsx";
import { forgetRange, setSearch, useFind } from "../store/find-state.ts";
import type { Grid } from "../store/grid.ts";
import { type FindBarState, usePanels } from "../store/panels.ts";
import { useMatches } from "./use-matches.ts";
import styles from "./bars.module.css";

const SCOPES = [
  { value: "range", label: "Selection" },
  { value: "table", label: "This table" },
  { value: "all", label: "All tables" },
] as const;

export function FindBar({ grid }: { readonly grid: Grid }) {
  const finding = usePanels((panels) => panels.finding);
  return finding && <OpenFindBar grid={grid} {...finding} />;
}

const onEnter = (act: (isShifted: boolean) => void) => (event: KeyboardEvent) => {
  if (event.key === "Enter" && !isComposing(event.nativeEvent)) act(event.shiftKey);
};

function OpenFindBar({ grid, replaces, wantsFocus }: FindBarState & { readonly grid: Grid }) {
  const find = useFind();
  const { tally, hasMatches, canReplace, step, replaceOne, replaceAll } = useMatches(grid);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (wantsFocus || document.activeElement === document.body) input.current?.focus();
    if (!wantsFocus) return;
    input.current?.select();
    usePanels.setState({ finding: { replaces } });
  }, [replaces, wantsFocus]);

  useEffect(() => {
    if (find.range && find.range.table !== grid.view.table.name) forgetRange();
  }, [grid, find.range]);

  function close(): void {
    usePanels.setState({ finding: undefined });
    grid.focus();
  }

  return (
    <div
      role="search"
      aria-label="Find in cells"
      className={styles.find}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div>
        <TextInput
          ref={input}
          aria-label="Find"
          placeholder="Find"
          value={find.text}
          onChange={(event) => setSearch({ text: event.target.value })}
          onKeyDown={onEnter((isShifted) => void step(isShifted ? -1 : 1))}
        />
        <output>{tally}</output>
        <IconButton
          icon={ChevronUp}
          label="Previous match"
          disabled={!hasMatches}
          onClick={() => void step(-1)}
        />
        <IconButton
          icon={ChevronDown}
          label="Next match"
          disabled={!hasMatches}
          onClick={() => void step(1)}
        />
        <IconButton
          icon={CaseSensitive}
          label="Match case"
          aria-pressed={find.matchesCase}
          onClick={() => useFind.setState({ matchesCase: !find.matchesCase })}
        />
        <IconButton
          icon={WholeWord}
          label="Match whole cells"
          aria-pressed={find.isWholeCell}
          onClick={() => useFind.setState({ isWholeCell: !find.isWholeCell })}
        />
        <Select
          aria-label="Where to look"
          value={find.where}
          options={SCOPES.slice(find.range ? 0 : 1)}
          onChange={(where) => useFind.setState({ where })}
        />
        <IconButton
          icon={Replace}
          label="Show replace"
          aria-pressed={replaces}
          onClick={() => usePanels.setState({ finding: { replaces: !replaces, wantsFocus: true } })}
        />
        <IconButton icon={X} label="Close find" onClick={close} />
      </div>
      {replaces && (
        <div>
          <TextInput
            aria-label="Replace with"
            placeholder="Replace with"
            value={find.replacement}
            onChange={(event) => useFind.setState({ replacement: event.target.value })}
            onKeyDown={onEnter(() => void replaceOne())}
          />
          <Button disabled={!canReplace} onClick={() => void replaceOne()}>
            Replace
          </Button>
          <Button disabled={!canReplace} onClick={replaceAll}>
            Replace all
          </Button>
        </div>
      )}
    </div>
  );
}
