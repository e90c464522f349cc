import { isRecord } from '../../../model/differences.js';
import { dig, firstText, textsIn } from '../documents.js';
import { leaningOf, wordsOf, WRITING } from './words.js';

export interface Parameter {
  readonly written: string;
  /** Its words, joined by spaces. */
  readonly name: string;
  readonly description: string;
  readonly choices: readonly string[];
  readonly isText: boolean;
  readonly isUri: boolean;
}

const DEPTH = 2;

export function parametersOf(schema: unknown, depth = 0): Parameter[] {
  const properties = dig(schema, 'properties');
  return Object.entries(isRecord(properties) ? properties : {}).flatMap(([written, property]) => {
    const forms = [property, dig(property, 'items'), dig(property, 'anyOf') ?? [], dig(property, 'oneOf') ?? []].flat();
    const choices = forms.flatMap((form) => textsIn([dig(form, 'enum') ?? [], dig(form, 'const')].flat()));
    const types = forms.flatMap((form) => textsIn([dig(form, 'type')].flat()));
    const parameter = {
      written,
      name: wordsOf(written).join(' '),
      description: (firstText(dig(property, 'description')) ?? '').slice(0, 400),
      choices,
      isText: choices.length === 0 && (types.length === 0 || types.includes('string')),
      isUri: forms.some((form) => dig(form, 'format') === 'uri' || dig(form, 'format') === 'url'),
    };
    // Some servers wrap all their parameters in one object.
    const wraps = depth < DEPTH && /^(params|args|arguments|input|request|options|body)$/.test(written);
    return [parameter, ...(wraps ? parametersOf(property, depth + 1) : [])];
  });
}

function isAnyUrl({ name, isText, isUri, description }: Parameter): boolean {
  if (!isText) return name === 'is url';
  if (/^((target|web|page|start|source|remote|webhook|callback|image|file|feed) )?(urls?|href)$|^webhook$/.test(name))
    return true;
  const addressed = isUri || /\b(urls?|uris?|link|endpoint|website)$/.test(name);
  return addressed && (name === 'uri' ? isUri : /\b(fetch|download|scrape|crawl|visit|any url)/i.test(description));
}

function writingChoice({ name, choices }: Parameter): string | undefined {
  if (!/^((sub|http) ?)?(action|operation|op|method|command|cmd|verb|mode)( type)?$/.test(name)) return undefined;
  return choices.find((choice) => {
    const [verb = ''] = wordsOf(choice).filter((word) => leaningOf(word));
    return WRITING.has(verb) || /^(post|close|merge|push|commit|deploy|archive)$/.test(verb);
  });
}

function isOutputFile({ name, isText, description }: Parameter): boolean {
  if (!isText) return false;
  if (
    /^(out|output|save|dest|destination|download|export)( to)? ?(file ?)?(path|file|name|dir|directory|folder)$|^save (to|as)$/.test(
      name,
    )
  )
    return true;
  return (
    /\b(path|file|filename|dir|directory)$/.test(name) && /\b(save|write|saved to|written to)\b/i.test(description)
  );
}

function isProgram({ name, isText, description }: Parameter): boolean {
  if (!isText) return false;
  if (/^(shell )?(command|cmd|script)s?$/.test(name))
    return !/\b(name|help|look|search|explain|about)/i.test(description);
  return /^(code|function|javascript|js)$/.test(name) && /\b(execut|run|evaluat)/i.test(description);
}

function isStatement({ name, isText, description }: Parameter): boolean {
  const language = /\b(sql|cypher|graphql|mutation)\b/i;
  return isText && (/^(sql|statement|cypher)\b/.test(name) || (name === 'query' && language.test(description)));
}

export interface SchemaSigns {
  /** Why the parameters let it write or send data out, as a clause. */
  readonly writes?: string;
  /** It takes a statement in a language that can write, unless the server prevents that. */
  readonly statement?: { readonly name: string; readonly description: string };
  /** All that it takes is for searching or paging. */
  readonly onlyLooks: boolean;
  /** The parameters that take code to run, and any URL. */
  readonly program?: string;
  readonly url?: string;
}

function writingReason(parameters: readonly Parameter[]): string | undefined {
  const named = (pattern: RegExp): Parameter | undefined => parameters.find(({ name }) => pattern.test(name));
  for (const parameter of parameters) {
    const { written, name } = parameter;
    const choice = writingChoice(parameter);
    if (choice !== undefined) return `its parameter ${written} can be ${choice}`;
    if (isAnyUrl(parameter)) return `it fetches any URL given as ${written}, which is a way out for data`;
    if (isOutputFile(parameter)) return `it writes the file given as ${written}`;
    if (isProgram(parameter)) return `it runs what is given as ${written}`;
    if (
      /^(overwrite|dry run|upsert|confirm|delete|mark (as )?(read|seen)|(create if|delete after|remove after).*)$/.test(
        name,
      )
    ) {
      return `its parameter ${written} is of use only to a tool that writes`;
    }
  }
  const content = named(/^(new )?(content|contents|body)$/);
  const destination = named(/^(path|file ?path|to|recipients?)$/);
  return content?.isText && destination ? `it takes ${content.written} and ${destination.written}` : undefined;
}

export function schemaSigns(schema: unknown): SchemaSigns {
  const parameters = parametersOf(schema);
  const statement = parameters.find(isStatement);
  const looking = /^(q|query|search|keywords?|filters?|limit|offset|cursor|page|per page|page size|max results|sort)$/;
  return {
    writes: writingReason(parameters),
    program: parameters.find(isProgram)?.written,
    url: parameters.find(isAnyUrl)?.written,
    statement: statement && { name: statement.written, description: statement.description },
    onlyLooks: parameters.length > 1 && parameters.every(({ name }) => looking.test(name)),
  };
}
