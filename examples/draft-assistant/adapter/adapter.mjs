// Usage: node adapter.mjs SERVICE_URL TOKEN_FILE [PROPOSAL]
// Runs outside the sandbox and holds the credential. Left out, the proposal is read from stdin.
// What is allowed comes from the curator's approval.json, and never from the proposal.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const [service, tokenFile, given] = process.argv.slice(2);
const approval = JSON.parse(readFileSync(new URL('approval.json', import.meta.url), 'utf8'));

function refuse(reason) {
  console.error(`Refused: ${reason}`);
  process.exit(1);
}

function hasExactly(value, keys) {
  const own = Object.keys(value ?? {});
  return own.length === keys.length && keys.every((key) => own.includes(key));
}

function isPlainText(value) {
  return typeof value === 'string' && value.length <= approval.longest_field && !/\p{C}/u.test(value);
}

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return refuse('the proposal is not JSON.');
  }
}

const proposal = parsed(given ?? (await text(process.stdin)));
if (!hasExactly(proposal, ['action', 'collection_id', 'record_version', 'fields'])) refuse('this is no proposal.');
const { action, collection_id, record_version, fields } = proposal;
if (action !== 'create_draft') refuse('this route only creates drafts.');
if (!approval.collections.includes(collection_id)) refuse('the curator has not approved that collection.');
if (!hasExactly(fields, approval.fields)) refuse('those are not the approved fields.');
if (!Object.values(fields).every(isPlainText)) refuse('a field is too long, or is not plain text.');
if (!Number.isSafeInteger(record_version)) refuse('the record version is not a whole number.');

// The service compares the version as it writes, so the record cannot change between a check and the write.
const response = await fetch(`${service}/collections/${encodeURIComponent(collection_id)}/drafts`, {
  method: 'POST',
  headers: { authorization: `Bearer ${readFileSync(tokenFile, 'utf8').trim()}`, 'if-match': `"${record_version}"` },
  body: JSON.stringify(fields),
});
if (response.status === 412) refuse('the record has changed since the snapshot.');
if (!response.ok) refuse(`the collection system answered ${response.status}.`);
console.log(`Created a draft in ${collection_id}.`);
