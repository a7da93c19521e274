export { hiddenFilesOf, hidePath, unhide } from "./hide.ts";
export { filesLeftOut, type OtherFile, otherFilesOf } from "./left-out.ts";
export { likeFilesOf } from "./like-files.ts";
export { sortedTablesOf } from "./other-tables.ts";
export { directoryOfPath, firstTableOf, isSupportPath } from "./ranking.ts";
export { listingSteps } from "./steps.ts";
