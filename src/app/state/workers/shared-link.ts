import { findModel, inputQuery } from "../../../core/project/index.ts";
import {
  BadLink,
  encodeLink,
  linkUrl,
  makeLink,
  readAddress,
  revealedBy,
} from "../../../core/share/index.ts";
import { fail } from "../../../core/table/index.ts";
import { hasLargeDraft } from "./large-draft.ts";

/** A link to an address on a site, with what it reveals and the models whose code it lacks. */
export const sharedLinkOf = inputQuery(
  (project, site: string, address: string, carries: "edits" | "tables") => {
    // A link names its edits as a draft does.
    project.runtime.offloadIf(() => hasLargeDraft(project));
    try {
      const link = makeLink(project, readAddress(address), carries === "tables");
      const needed = link.models
        .map(([name]) => name)
        .filter((name) => findModel(project, name)?.code);
      const lacking = carries === "tables" ? needed : [];
      return { url: linkUrl(site, encodeLink(link)), revealed: revealedBy(link), lacking };
    } catch (error) {
      if (error instanceof BadLink) fail({ file: "Share" }, error.message);
      throw error;
    }
  },
);
