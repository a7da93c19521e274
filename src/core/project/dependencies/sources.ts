import { findDependencies } from "../../formula/editor/references.ts";
import type { Context } from "../../formula/resolve/term.ts";
import type { Model } from "../../model/model.ts";
import { findNamed } from "../../table/names.ts";
import type { ColumnAddress } from "../../table/problem.ts";
import type { Catalog } from "../../table/table.ts";
import type { TargetDeclaration } from "../config/target-schema.ts";
import { crossProductOf } from "../sheets/cross-product.ts";
import type { Project } from "../state/project.ts";
import { columnsReadBy } from "../studies/model-rules.ts";
import { asFormula } from "./mentions.ts";
import { shapeCatalog } from "./shape-catalog.ts";

/** What a number is made from, however many formulas, sheets and models lie between. */
export class Sources {
  /** Tables and columns of files. */
  readonly tables: string[] = [];
  readonly columns: ColumnAddress[] = [];
  /** The studies that must be run to know it. */
  readonly studies: string[] = [];
  readonly sheets: string[] = [];
  private readonly seen = new Set<string>();
  private readonly project: Project;
  private readonly catalog: Catalog;

  constructor(project: Project) {
    this.project = project;
    this.catalog = shapeCatalog(project);
  }

  has({ table, column }: ColumnAddress): boolean {
    return this.seen.has(`${table}\0${column}`);
  }

  addTarget({ of, where, by = [], value, min, max }: TargetDeclaration): this {
    const shape = this.catalog.shape(of);
    if (!shape) return this;
    const table = shape.name;
    this.addTable(table);
    for (const source of [where, ...by, value, min, max]) {
      if (typeof source !== "string") continue;
      // A target takes formulas of either kind, and the wrong reading only finds fewer names.
      this.addFormula(asFormula(source, shape), { kind: "rows", table });
      this.addFormula(asFormula(source, shape), { kind: "groups", table, by: [] });
    }
    return this;
  }

  addModel(model: Model): this {
    for (const address of columnsReadBy(this.project, model)) this.addColumn(address);
    return this;
  }

  addWhole(table: string): void {
    for (const { name } of this.catalog.shape(table)?.columns ?? [])
      this.addColumn({ table, column: name });
  }

  addColumn(address: ColumnAddress): this {
    const { table, column: name } = address;
    const column = findNamed(this.catalog.shape(table)?.columns ?? [], name);
    if (!column || this.has(address)) return this;
    this.seen.add(`${table}\0${name}`);
    this.addTable(table);
    if (column.origin === "file") this.columns.push({ table, column: name });
    this.addFormula(column.formula ?? column.driven, { kind: "rows", table });
    return this;
  }

  private addFormula(source: string | number | undefined, context: Context): void {
    if (typeof source !== "string" || source.trim() === "") return;
    for (const mentioned of findDependencies({ source, context }, this.catalog)) {
      if (mentioned.kind === "column") this.addColumn(mentioned);
      if (mentioned.kind === "table") this.addTable(mentioned.table);
    }
  }

  /** Whatever decides which rows it has. */
  private addTable(name: string): void {
    const shape = this.catalog.shape(name);
    if (!shape || this.seen.has(shape.name)) return;
    const table = shape.name;
    this.seen.add(table);
    if (shape.kind === "table") {
      for (const column of shape.key) this.addColumn({ table, column });
      return void this.tables.push(table);
    }
    const { for: axes = {}, where } = crossProductOf(this.project, table);
    this.addFormula(where, { kind: "rows", table });
    for (const over of Object.values(axes)) if (typeof over === "string") this.addTable(over);
    if (shape.kind === "study") this.addStudy(table);
    else this.sheets.push(table);
  }

  private addStudy(table: string): void {
    this.studies.push(table);
    const study = findNamed(this.project.config.studies, table)?.value;
    const { run = "", with: inputs = {}, set } = study ?? {};
    for (const source of [...Object.values(inputs), set?.to])
      this.addFormula(source, { kind: "rows", table });
    const model = findNamed(this.project.runtime.models, run);
    if (model) this.addModel(model);
  }
}
