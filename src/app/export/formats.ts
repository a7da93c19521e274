import { Braces, FileCode, FileSpreadsheet, FlaskConical, Sheet } from "lucide-react";
import type { ExportFormat } from "../../core/project/index.ts";

export const FORMATS = {
  lua: {
    label: "Lua",
    title: "Lua modules",
    icon: FileCode,
    about: "A module for each table, which returns its rows. For Solar2D, or any Lua from 5.1 on.",
  },
  csharp: {
    label: "C#",
    title: "C# for Unity",
    icon: FileCode,
    about: "An enum with attributes for each keyed table, and a typed array for each other one.",
  },
  vectors: {
    label: "Test vectors",
    title: "Test vectors",
    icon: FlaskConical,
    about:
      "Inputs and results of each named formula, drawn from these tables, to test the game’s code against.",
  },
  xlsx: {
    label: "Excel",
    title: "Excel workbook",
    icon: FileSpreadsheet,
    about:
      "Tables as cells and sheets as live formulas. The tables that a sheet reads come with it.",
  },
  csv: {
    label: "CSV",
    title: "CSV reports",
    icon: Sheet,
    about: "A file for each table, sheet or study, with computed columns as values.",
  },
  json: {
    label: "JSON",
    title: "JSON reports",
    icon: Braces,
    about: "A list of rows for each table, sheet or study, with computed columns as values.",
  },
} as const satisfies Record<ExportFormat, object>;

export const GAME_FORMATS = ["lua", "csharp", "vectors"] as const;
export const REPORT_FORMATS = ["xlsx", "csv", "json"] as const;
