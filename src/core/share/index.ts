export { type Address, blamingAddress, readAddress, THE_ADDRESS, writeAddress } from "./address.ts";
export { filesIn } from "./carried.ts";
export {
  CHAT_LENGTH,
  decodeLink,
  encodeLink,
  findLink,
  linkUrl,
  MAX_LINK_LENGTH,
} from "./encoding.ts";
export { escapeHtml, LINK_FILE_NAME, linkFile } from "./link-file.ts";
export { BadLink, type Link } from "./link.ts";
export { evidenceOf, makeLink } from "./make-link.ts";
export { proposableEdits } from "./proposable.ts";
export { isLocal, type Published, PUBLISHED_META, publishedSchema } from "./published.ts";
export { revealedBy } from "./revealed.ts";
export { type LinkSubject, subjectOf } from "./subject.ts";
export { companionsUsed, pathsOf } from "./used-files.ts";
export { hasDataOf, judgeLink, type LinkComparison } from "./verdict.ts";
