import { Columns3, Dices, type LucideIcon, Rows3, Table2 } from "lucide-react";
import {
  findCells,
  isCrowded,
  type Listing,
  peek,
  type Project,
  rowLabel,
  shapeCatalog,
} from "../../../core/project/index.ts";
import type { Place, TableShape } from "../../../core/table/index.ts";
import { type Command, isOnOffer, runCommand } from "../../commands/command.ts";
import { shortcutOf } from "../../commands/keys.ts";
import { useGrids } from "../../grid/store/grid.ts";
import { showSimulation } from "../../simulations/editor/simulation-actions.ts";
import { reveal } from "../../state/reveal.ts";
import { Closest, DISTANCE, Search } from "./matching.ts";
import { LINE, type Outline, outlineOf } from "./table-outline.ts";

const PLACES_PER_KIND = 12;
/** Before anything is typed, no more tables than this are listed. */
const MOST_TABLES = 50;
/** The search of a crowded folder is cut into steps. */
const TABLES_A_STEP = 10;
/** Before anything is typed, these groups of commands lead the list. */
const FIRST_GROUPS = ["Project", "View", "New", "Table", "Help"];

/** Something that the palette offers. */
export interface PaletteItem {
  readonly id: string;
  readonly label: string;
  /** Where it belongs: a command's group, or the table of a row. It is searched too. */
  readonly context: string;
  readonly keys?: string | undefined;
  readonly icon?: LucideIcon | undefined;
  /** It changes what is typed, and the palette stays. */
  readonly staysOpen?: boolean;
  readonly run: () => void;
}

interface SearchProgress {
  readonly entries: readonly PaletteItem[];
  /** How many tables' columns and rows are still to be searched. */
  readonly tablesLeft: number;
}

/** Commands and places that have every word typed, the closest first. Each step gives all so far. */
export function* searchSteps(
  project: Project,
  commands: readonly Command[],
  typed: string,
): Generator<SearchProgress, SearchProgress> {
  const [search, { directory }] = [new Search(typed), project];
  const simulations = project.config.simulations.map(({ name, path }) => ({
    ...placeEntry(Dices, name, "Go to simulation", { config: path }),
    run: () => showSimulation(name),
  }));
  if (search.text === "") {
    const rank = ({ context }: PaletteItem) => -FIRST_GROUPS.toReversed().indexOf(context);
    const ranked = commandEntries(commands).sort((first, second) => rank(first) - rank(second));
    const listed = directory.filter(({ kind }, index) => index < MOST_TABLES || kind !== "table");
    return { entries: [...ranked, ...listed.map(tableEntry), ...simulations], tablesLeft: 0 };
  }

  const isLong = isCrowded(project);
  const places = () => new Closest<PaletteItem>(search, PLACES_PER_KIND);
  const [columns, rows] = [places(), places()];
  const named = [
    ...places().add([...directory.map(tableEntry), ...simulations].filter(search.matches)).items,
    ...commandEntries(commands).filter(search.matches),
  ];
  const found = (tablesLeft: number) => ({
    entries: new Closest<PaletteItem>(search).add([...named, ...columns.items, ...rows.items])
      .items,
    tablesLeft,
  });
  const open = useGrids.getState().open?.view.table;
  if (open) {
    const own = [...rowOfNumber(open, search.text), ...columnEntries(open.name, namesIn(open))];
    columns.add(own.filter(search.matches));
  }
  // Only the files that have been read are searched, and no study is run.
  const catalog = shapeCatalog(project);
  for (const [index, { name, kind }] of directory.entries()) {
    if (isLong && index % TABLES_A_STEP === 0) yield found(directory.length - index);
    peek(() => {
      const outline = outlineOf(project, name);
      const names = outline?.columns ?? namesIn(catalog.shape(name));
      if (name !== open?.name) columns.add(columnEntries(name, names).filter(search.matches));
      if (kind === "table" && (!outline || rows.wouldKeep(closestRow(outline, search.text))))
        rows.add(rowEntries(project, name, search.text));
    });
  }
  return found(0);
}

function tableEntry({ name, kind }: Listing): PaletteItem {
  return placeEntry(Table2, name, `Go to ${kind}`, { table: name });
}

function commandEntries(commands: readonly Command[]): PaletteItem[] {
  return commands
    .filter((command) => !command.isKeyOnly && isOnOffer(command))
    .map((command) => ({
      id: `${command.group}: ${command.label}`,
      label: command.label,
      context: command.group,
      keys: shortcutOf(command),
      icon: command.icon,
      run: () => runCommand(command),
    }));
}

function placeEntry(icon: LucideIcon, label: string, context: string, place: Place): PaletteItem {
  const id = `${context}: ${label} ${"row" in place ? place.row : ""}`;
  return { id, icon, label, context, run: () => reveal(place) };
}

function rowOfNumber({ name: table, rowCount }: TableShape, query: string): PaletteItem[] {
  const number = Number(/^(?:row )?(\d+)$/.exec(query)?.[1]);
  const row = placeEntry(Rows3, `Row ${number}`, table, { table, row: number - 1 });
  return number >= 1 && number <= rowCount ? [row] : [];
}

const namesIn = (shape: TableShape | undefined) => shape?.columns.map(({ name }) => name) ?? [];

function columnEntries(table: string, columns: readonly string[]): PaletteItem[] {
  const context = `Column of ${table}`;
  return columns.map((column) => placeEntry(Columns3, column, context, { table, column }));
}

/** The least distance that `rowEntries` could give. */
function closestRow({ labels, keys }: Outline, text: string): number {
  if (!labels.includes(text)) return keys.includes(text) ? DISTANCE.elsewhere : Infinity;
  if (labels.includes(LINE + text + LINE)) return DISTANCE.same;
  return labels.includes(LINE + text) ? DISTANCE.start : DISTANCE.within;
}

/** Rows by their key or label. */
function rowEntries(project: Project, table: string, text: string): PaletteItem[] {
  const { key = [], label } = project.catalog.shape(table) ?? {};
  const columns = [...(key.length === 1 ? key : []), ...(label === undefined ? [] : [label])];
  const rows = new Set<number>();
  for (const isWholeCell of columns.length > 0 ? [true, false] : []) {
    const search = { text, isWholeCell, matchesCase: false };
    for (const { row } of findCells(project, { table, columns }, search))
      if (rows.add(row).size >= PLACES_PER_KIND) break;
  }
  return [...rows].map((row) =>
    placeEntry(Rows3, rowLabel(project.catalog, table, row), `Row of ${table}`, { table, row }),
  );
}
