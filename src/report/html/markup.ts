import { printable, shorten } from '../../model/text.js';

/** HTML that is safe as it stands. Only `markup` makes it, so a plain string can never be taken for it. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}
export type { Markup };

/** `false` and `undefined` leave nothing, so that a part can be written as `condition && part`. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const LONGEST_TEXT = 20_000;

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return printable(shorten(String(content), LONGEST_TEXT)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * A template whose values are escaped, for element content and quoted attributes. Indentation is dropped, and no value
 * can come to the start of a line, where a CI log would look for a command.
 */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\s*\n\s*/g, ' ') + sourceOf(values[index])).join(''));
}
