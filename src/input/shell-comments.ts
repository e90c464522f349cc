/** A shell script less its comments. Quotes are not read, so a # after a space in one ends its line too. */
export const withoutComments = (script: string): string => script.replace(/(^|\s)#.*/g, '$1');
