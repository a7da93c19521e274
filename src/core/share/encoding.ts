import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { Hasher } from "../random/index.ts";
import { formatCount } from "../text/index.ts";
import { BadLink, type Link, LINK_FORMAT, LINK_PARAMETER, linkSchema } from "./link.ts";
import { expectPermitted } from "./permitted.ts";

/** What Discord takes in one message. */
export const CHAT_LENGTH = 2000;
/** Firefox opens no address that is much longer. */
export const MAX_LINK_LENGTH = 1_000_000;
const MAX_CONTENT_BYTES = 16 * 2 ** 20;
/** Deflate grows at most about a thousandfold, so a step overshoots the limit by a megabyte. */
const INFLATE_STEP = 1024;
const CHECKSUM_LENGTH = 8;

const TOO_LONG = `is longer than ${formatCount(MAX_LINK_LENGTH)} characters`;
const TOO_FULL = `holds more than ${MAX_CONTENT_BYTES / 2 ** 20} MB`;

/** The text after `#link=`: the format, the compressed content and a checksum, with dots between. */
export function encodeLink(link: Link): string {
  expectPermitted(link);
  const content = strToU8(JSON.stringify(link));
  if (content.length > MAX_CONTENT_BYTES) throw tooLarge(TOO_FULL);
  const body = toBase64url(deflateSync(content, { level: 9 }));
  const text = [LINK_FORMAT, body, checksumOf(body)].join(".");
  if (text.length > MAX_LINK_LENGTH) throw tooLarge(TOO_LONG);
  return text;
}

/** Throws `BadLink`. Whatever follows the checksum, such as a sentence's full stop, is ignored. */
export function decodeLink(text: string): Link {
  if (text.length > MAX_LINK_LENGTH) throw tooLarge(TOO_LONG);
  const [format = "", body = "", ending = ""] = text.split(".", 3);
  if (/^\d{1,6}$/.test(format) && Number(format) > LINK_FORMAT) {
    throw new BadLink(
      `This link was made by a newer workbench: its format is ${format}, and this one reads format ${LINK_FORMAT}. Update the workbench to open it.`,
    );
  }
  if (text !== "" && format !== String(LINK_FORMAT)) throw damaged();
  if (ending.length < CHECKSUM_LENGTH) {
    throw new BadLink(
      "This link is cut short, as chat and mail programs do to long ones. Copy all of it, or ask the sender for it as a file.",
    );
  }
  if (!ending.startsWith(checksumOf(body))) throw damaged();
  const link = readContent(body);
  expectPermitted(link);
  return link;
}

/** The address of a link on a site. */
export function linkUrl(site: string, text: string): string {
  return new URL(`#${LINK_PARAMETER}=${text}`, site).href;
}

/** The link in a pasted address, a message or a link file, if there is one. */
export function findLink(text: string): string | undefined {
  return new RegExp(`[#&]${LINK_PARAMETER}=([\\w.-]*)`).exec(text)?.[1];
}

function readContent(body: string): Link {
  try {
    return linkSchema.parse(JSON.parse(inflate(fromBase64url(body))));
  } catch (error) {
    throw error instanceof BadLink ? error : damaged();
  }
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const stream = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > MAX_CONTENT_BYTES) throw tooLarge(TOO_FULL);
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length; start += INFLATE_STEP) {
    const end = start + INFLATE_STEP;
    stream.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return text;
}

function checksumOf(body: string): string {
  return new Hasher().text(body).hex().slice(0, CHECKSUM_LENGTH);
}

function damaged(): BadLink {
  return new BadLink("This link is damaged: part of it has changed. Ask the sender for it again.");
}

function tooLarge(excess: string): BadLink {
  return new BadLink(
    `This link ${excess}, which is the limit. Tables of that size travel as a zip, from Export.`,
  );
}
