// A page's state as the text after # in its address: v1/hand/board=Ks9h4h&...&check=1x2y3z
// Links outlive releases. A change in what a field means needs a new version, with this one still read.

const VERSION = 1;
export const DAMAGED =
  "This link is damaged, perhaps cut short when it was copied, so it was not opened.";
export const LATER = "This link was made by a later version of the explorer. Upgrade to open it.";

/**
 * FNV-1a. A range that is cut short still reads as a range, so only a checksum can tell.
 * @param {URLSearchParams} fields
 */
function checksum(fields) {
  let hash = 0x811c9dc5;
  for (const letter of fields.toString()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {string} page @param {Record<string, string>} values Empty ones are left out. */
export function writeAddress(page, values) {
  const fields = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  fields.append("check", checksum(fields));
  // An address may hold , / : and @ as they are, and ranges are full of them.
  return `v${VERSION}/${page}/${fields.toString().replace(/%(2C|2F|3A|40)/g, decodeURIComponent)}`;
}

/**
 * @param {string} text
 * @returns {{ page: string, values: Record<string, string> } | { error: string }}
 */
export function readAddress(text) {
  const [, version, page, query] = text.match(/^v(\d+)\/(?:([\w-]+)\/(.*))?/) ?? [];
  if (Number(version) > VERSION) return { error: LATER };
  const fields = new URLSearchParams(query);
  const check = fields.get("check");
  fields.delete("check");
  return check === checksum(fields)
    ? { page, values: Object.fromEntries(fields) }
    : { error: DAMAGED };
}
