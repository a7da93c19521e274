import { Pencil, Sigma } from "lucide-react";
import { findNamed } from "../../core/table/index.ts";
import type { Command } from "../commands/command.ts";
import { useAddress } from "../state/address.ts";
import { currentProject } from "../state/workspace.ts";
import { openSheetBuilder } from "./open.tsx";

const openSheet = () =>
  findNamed(currentProject().config.sheets, useAddress.getState().table ?? "");

export const commands: readonly Command[] = [
  {
    label: "New sheet…",
    group: "New",
    icon: Sigma,
    run: () => openSheetBuilder(),
  },
  {
    id: "edit-sheet",
    label: "Edit this sheet…",
    group: "Table",
    icon: Pencil,
    isEnabled: () => openSheet() !== undefined,
    run: () => openSheetBuilder(openSheet()?.name),
  },
];
