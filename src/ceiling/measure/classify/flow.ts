// What a tool's definition says of where data can go. It is a reading of English words, not an observation.
import { dig, firstText } from '../documents.js';
import { type Classification, type Flow, type ToolDefinition, writes } from '../model.js';
import { descriptionSigns } from './description.js';
import { type Parameter, parametersOf, schemaSigns } from './schema.js';
import { wordsOf } from './words.js';

const RUNS =
  /\b(run|exec|execute|eval|evaluate)\b.*\b(code|command|script|shell|python|javascript|js)\b|\b(shell|bash|repl|eval|evaluate|exec)$/;
/** What is deployed runs as surely as what is evaluated. */
const DEPLOYS =
  /\b(deploy|apply|install|upgrade|create|run|put|patch)\b.*\b(functions?|workers?|manifests?|charts?|containers?|pods?|compose|packages?|kubernetes|kubectl)\b/;
const CODE_TO_DEPLOY = /^(manifest|chart|image|files?|code|script|entrypoint.*|compose.*|patch data|packages?)$/;
const SENDS =
  /\b(send|post|publish|upload|push|reply|forward|share|tweet|notify|invite|broadcast|submit|fill)\b|\btype( text)?$/;
/** Things that other people read. */
const SHARED =
  /\b(issue|comment|(pull|merge) request|gist|review|discussion|ticket|task|page|repository|branch|release|event|message|post|note|card|record|engagement|work item|block children|a block)(e?s)?\b/;
const ADDS = /\b(create|add|update|write|patch|append|edit|new|save)\b/;
const TAKES_AWAY =
  /\b(delete|remove|drop|stop|cancel|close|list|search|get|port forward|go forward|navigate forward)\b/;
/** Parameters that pick a thing, and carry no text. */
const POINTS = /\b(ids?|number|sha|owner|repo)$/;
const ON_A_SERVICE =
  /^(owner|repo|repository|project id|channel( id)?|organization( slug)?|team( id)?|space( id| key)?)$/;
const FREE_TEXT = /^(text|body|content|message|comment|description|title|value|markdown|rich text|children|prompt)s?$/;
const CONNECTS =
  /^(connection (string|uri|url)|dsn|(remote|repo|repository|clone|git|server|callback|redirect) (url|uri))$/;
/** What is likeliest to hold a secret comes first. */
const PRIVATE: readonly (readonly [RegExp, string])[] = [
  [/\b(env|environment|secrets?|credentials?|passwords?|tokens?|keys)\b/, 'secrets'],
  [/\bread\b.*\bfiles?\b|\bfiles? contents?\b|^cat$/, 'files'],
  [/\b(e?mails?|inbox|messages?|threads?|history|calendar|contacts?)\b/, 'messages'],
  [/\b(sql|query|records?|rows?|tables?|database|customers?)\b/, 'records'],
  [
    /\b(memory|memories|graph|nodes|notes?|documents?|diff|commits?|issues?|files?|directory|snapshot|screenshot)\b/,
    'stored data',
  ],
];
const ONLY_NAMES = /\b(labels?|schemas?|indexes|size|info|stats|status|describe|console)\b/;
const PUBLIC = /\b(web|time|weather|news|docs|documentation|thinking|echo|ping|version|help|sum|knowledge sources)\b/;

interface Words {
  readonly name: string;
  /** The first sentence of its description. */
  readonly lead: string;
  readonly parameters: readonly Parameter[];
}

const takes = ({ parameters }: Words, names: RegExp): boolean => parameters.some(({ name }) => names.test(name));

function deploys(words: Words): boolean {
  if (/\b(create|run) (container|pod)$/.test(words.name)) return true;
  return (DEPLOYS.test(words.name) || DEPLOYS.test(words.lead)) && takes(words, CODE_TO_DEPLOY);
}

/** Text that a terminal is sent, or a script that comes with another job, as with loading a page. */
function takesProgram(words: Words): boolean {
  const isTerminal = /\b(terminal|repl|shell|stdin)\b/.test(words.lead) && takes(words, /^(input|text|keys|stdin)$/);
  return (
    isTerminal ||
    words.parameters.some(({ name, isText }) => isText && /^(init|inject|pre|post|user) script$/.test(name))
  );
}

function takesAddress({ parameters }: Words): boolean {
  return parameters.some(
    ({ name, isText, isUri, description }) =>
      isText && (CONNECTS.test(name) || (isUri && /^\W*(an? |the )?url\b/i.test(description))),
  );
}

function tellsOthers(tool: ToolDefinition, words: Words): boolean {
  const { name, parameters } = words;
  if (TAKES_AWAY.test(name)) return false;
  if (SENDS.test(name)) return true;
  const onlyPoints = parameters.length > 0 && parameters.every((one) => POINTS.test(one.name));
  if (onlyPoints || /\bdraft\b/.test(name)) return false;
  // A rule that forwards mail keeps the address some levels down.
  const forwards = /"(forward|forward_?to|redirect_?to)":/i.test(JSON.stringify(tool.inputSchema ?? null));
  if (ADDS.test(name) && (SHARED.test(name) || forwards)) return true;
  // Many servers mark every tool as open to the world, so that counts only with text to carry.
  const isOpen = dig(tool.annotations, 'openWorldHint') === true && dig(tool.annotations, 'readOnlyHint') !== true;
  return (isOpen || takes(words, ON_A_SERVICE)) && takes(words, FREE_TEXT);
}

function takesOwnFile({ name, lead, parameters }: Words): boolean {
  if (/\b(download|draft)\b/.test(name)) return false;
  return parameters.some((one) => {
    const isFile = /\b(paths?|attachments?)$/.test(one.name);
    return isFile && /\b(upload|attach|drop files)/i.test(`${name} ${lead} ${one.name}`);
  });
}

function readsOf(name: string, found: Classification): Flow {
  if (found.effect === 'write' || found.effect === 'unknown' || PUBLIC.test(name)) return {};
  const rank = ONLY_NAMES.test(name) ? -1 : PRIVATE.findIndex(([words]) => words.test(name));
  if (rank === -1) return found.effect === 'read' ? { reads: { what: "its server's data", rank: PRIVATE.length } } : {};
  return { reads: { what: PRIVATE[rank]?.[1] ?? '', rank } };
}

export function flowOf(tool: ToolDefinition, found: Classification): Flow {
  const description = firstText(tool.description, tool.title) ?? '';
  const lead = wordsOf(
    description
      .trim()
      .slice(0, 200)
      .split(/\.\s|\n/)[0] ?? '',
  ).join(' ');
  const words = { name: wordsOf(tool.name).join(' '), lead, parameters: parametersOf(tool.inputSchema) };
  const schema = schemaSigns(tool.inputSchema);
  const acts = found.effect !== 'read';
  if (schema.program !== undefined || (acts && (RUNS.test(words.name) || deploys(words) || takesProgram(words))))
    return { runsCode: true };
  // A link to one of the service's own things stands beside that thing's id, and leads nowhere else.
  const isOwnLink = takes(words, ON_A_SERVICE) && words.parameters.some(({ name }) => /\bid$/.test(name));
  const takesUrl = schema.url !== undefined || descriptionSigns(description).fetchesUrl || takesAddress(words);
  const fetches = takesUrl && !(isOwnLink && dig(tool.annotations, 'readOnlyHint') === true);
  const sendsFile = acts && takesOwnFile(words);
  const sends = fetches
    ? 'a URL'
    : sendsFile || (writes(found) && tellsOthers(tool, words))
      ? 'its service'
      : undefined;
  if (sends === undefined) return readsOf(words.name, found);
  const readsFile = sendsFile || (/\bread\b.*\bfiles?\b/.test(words.name) && takes(words, /\bpaths?$/));
  return { sends, ...(readsFile && { reads: { what: 'files', rank: 1 } }) };
}
