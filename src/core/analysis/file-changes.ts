import type { ProjectFile } from "../project/documents.ts";
import { Project } from "../project/project.ts";

/** What another thread needs to bring its copy of a project's files up to date. */
export interface FileChanges {
  readonly paths: readonly string[];
  /** The files that it lacks, or has otherwise. */
  readonly fresh: readonly ProjectFile[];
}

/** Undefined if the thread has these files already. */
export function fileChanges(
  sent: Project["files"],
  files: Project["files"],
): FileChanges | undefined {
  if (files === sent) return undefined;
  const isSent = (file: ProjectFile) => {
    const known = sent.get(file.path);
    return file.bytes ? file.bytes === known?.bytes : file === known;
  };
  const fresh = [...files.values()].filter((file) => !isSent(file));
  return fresh.length > 0 || files.size < sent.size
    ? { paths: [...files.keys()], fresh }
    : undefined;
}

/** The files that stay keep all that was computed from them. */
export function withFileChanges(saved: Project, { paths, fresh }: FileChanges): Project {
  const files = new Map([...saved.files, ...fresh.map((file) => [file.path, file] as const)]);
  return Project.ofFiles(
    paths.map((path) => files.get(path)!),
    saved,
  );
}
