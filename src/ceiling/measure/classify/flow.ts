// What a tool's definition says of where data can go. It is a reading of English words, not an observation.
import { dig, firstText } from '../documents.js';
import { type Classification, type Flow, type ToolDefinition, writes } from '../model.js';
import { descriptionSigns } from './description.js';
import { schemaSigns } from './schema.js';
import { wordsOf } from './words.js';

const RUNS =
  /\b(run|exec|execute|eval|evaluate)\b.*\b(code|command|script|shell|python|javascript|js)\b|\b(shell|bash|repl|eval|evaluate|exec)$/;
const SENDS = /\b(send|post|publish|upload|push|reply|forward|share|tweet|notify|invite|broadcast)\b/;
const PUBLISHES = /\b(create|add|submit|update|write)\b.*\b(issue|comment|pull request|gist|review|discussion)s?\b/;
/** What is likeliest to hold a secret comes first. */
const PRIVATE: readonly (readonly [RegExp, string])[] = [
  [/\b(env|environment|secrets?|credentials?|passwords?|tokens?)\b/, 'secrets'],
  [/\bread\b.*\bfiles?\b|\bfiles? contents?\b|^cat$/, 'files'],
  [/\b(e?mails?|inbox|messages?|threads?|history|calendar|contacts?)\b/, 'messages'],
  [/\b(sql|query|records?|rows?|tables?|database|customers?)\b/, 'records'],
  [
    /\b(memory|memories|graph|nodes|notes?|documents?|diff|commits?|issues?|files?|directory|snapshot|screenshot)\b/,
    'stored data',
  ],
];
const PUBLIC = /\b(web|time|weather|news|docs|documentation|thinking|echo|ping|version|help)\b/;

export function flowOf(tool: ToolDefinition, found: Classification): Flow {
  const name = wordsOf(tool.name).join(' ');
  const description = firstText(tool.description, tool.title) ?? '';
  const schema = schemaSigns(tool.inputSchema);
  if (schema.program !== undefined || (found.effect !== 'read' && RUNS.test(name))) return { runsCode: true };
  const fetches = schema.url !== undefined || descriptionSigns(description).fetchesUrl;
  const tells = SENDS.test(name) || PUBLISHES.test(name) || dig(tool.annotations, 'openWorldHint') === true;
  const sends = fetches ? 'a URL' : writes(found) && tells ? 'its service' : undefined;
  if (sends !== undefined) {
    const takesFile = schema.file !== undefined && /\b(upload|attach)/i.test(`${name} ${schema.file}`);
    return { sends, ...(takesFile && { reads: { what: 'files', rank: 1 } }) };
  }
  if (found.effect === 'write' || found.effect === 'unknown' || PUBLIC.test(name)) return {};
  const rank = PRIVATE.findIndex(([words]) => words.test(name));
  if (rank === -1) return found.effect === 'read' ? { reads: { what: "its server's data", rank: PRIVATE.length } } : {};
  return { reads: { what: PRIVATE[rank]?.[1] ?? '', rank } };
}
